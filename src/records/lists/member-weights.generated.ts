// Written by "npm run train".
import type { Weights } from '../../extract/weights.ts'

export const MEMBER_WEIGHTS: Weights = {
  "called a heading": -1.94,
  "called a promotion": -2.66,
  "far longer": -1.39,
  "has no usual style": -1.16,
  "has usual classes": 1.04,
  "headings": -5,
  "holds a pager": -2.33,
  "lacks the link": -2.26,
  "lacks the picture": -1.67,
  "lacks usual classes": -1.72,
  "lacks usual styles": -2.05,
  "member": 3.89,
  "other height": -2,
  "other number of cells": -1.49,
  "other number of texts": -2.15,
  "other tag": -1.64,
  "other width": -1.27,
  "proposed": 1.37,
  "says none": -5,
  "shorter": -1.42,
  "strange at an end": -1.86,
  "strange styles": -1.53,
  "unseen": -1,
}
