// Written by "npm run train".
import type { Weights } from '../../extract/weights.ts'

export const MEMBER_WEIGHTS: Weights = {
  "called a heading": -1.93,
  "called a promotion": -2.42,
  "far longer": -1.34,
  "has no usual style": -1,
  "has usual classes": 0.82,
  "headings": -5,
  "holds a pager": -2.32,
  "lacks the link": -2.01,
  "lacks the picture": -1.71,
  "lacks usual classes": -2.78,
  "lacks usual styles": -1.94,
  "member": 3.73,
  "other height": -1.66,
  "other number of cells": -1.46,
  "other number of texts": -1.71,
  "other tag": -1.4,
  "other width": -2.4,
  "proposed": 1.35,
  "says none": -5,
  "shorter": -2.02,
  "strange at an end": -1.81,
  "strange styles": -1.4,
  "unseen": -0.88,
}
