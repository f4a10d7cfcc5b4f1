// Written by "npm run train".
import type { Weights } from '../../extract/weights.ts'

export const MEMBER_WEIGHTS: Weights = {
  "called a heading": -1.93,
  "called a promotion": -2.39,
  "far longer": -1.33,
  "has no usual style": -1,
  "has usual classes": 0.75,
  "headings": -5,
  "holds a pager": -2.3,
  "lacks the link": -2.19,
  "lacks the picture": -1.7,
  "lacks usual classes": -2.77,
  "lacks usual styles": -1.98,
  "member": 3.76,
  "other height": -1.67,
  "other number of cells": -1.45,
  "other number of texts": -1.78,
  "other tag": -1.45,
  "other width": -2.51,
  "proposed": 1.36,
  "says none": -5,
  "shorter": -1.99,
  "strange at an end": -1.81,
  "strange styles": -1.34,
  "unseen": -0.88,
}
