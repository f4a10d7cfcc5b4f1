// Written by "npm run train".
import type { Weights } from '../../language/weights.ts'

export const MEMBER_WEIGHTS: Weights = {
  "called a heading": -1.93,
  "called a promotion": -2.41,
  "far longer": -1.33,
  "has no usual style": -0.97,
  "has usual classes": 0.83,
  "headings": -5,
  "holds a pager": -2.32,
  "lacks the link": -2.03,
  "lacks the picture": -1.77,
  "lacks usual classes": -2.88,
  "lacks usual styles": -1.93,
  "member": 3.69,
  "other height": -1.66,
  "other number of cells": -1.45,
  "other number of texts": -1.74,
  "other tag": -1.46,
  "other width": -2.37,
  "proposed": 1.38,
  "says none": -5,
  "shorter": -1.98,
  "strange at an end": -1.84,
  "strange styles": -1.39,
  "unseen": -0.87,
}
