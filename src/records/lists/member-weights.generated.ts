// Written by "npm run train".
import type { Weights } from '../../extract/weights.ts'

export const MEMBER_WEIGHTS: Weights = {
  "called a heading": -1.94,
  "called a promotion": -2.62,
  "far longer": -1.37,
  "has no usual style": -1.16,
  "has usual classes": 1.04,
  "headings": -5,
  "holds a pager": -2.34,
  "lacks the link": -2.25,
  "lacks the picture": -1.68,
  "lacks usual classes": -1.69,
  "lacks usual styles": -2.03,
  "member": 3.86,
  "other height": -1.98,
  "other number of cells": -1.46,
  "other number of texts": -2.14,
  "other tag": -1.65,
  "other width": -1.27,
  "proposed": 1.34,
  "says none": -5,
  "shorter": -1.4,
  "strange at an end": -1.88,
  "strange styles": -1.53,
  "unseen": -1,
}
