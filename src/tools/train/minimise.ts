type Vector = Float64Array

/** Returns the loss at a point, and adds its gradient to `slope`, which comes as zeros. */
export type Objective = (point: Vector, slope: Vector) => number

const MOST_STEPS = 80
const MOST_HALVINGS = 30
const REMEMBERED = 10
/** A step that gains less than this share of the loss is the last. */
const SETTLED = 2e-5

function dot(a: Vector, b: Vector): number {
  let sum = 0
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number)
  return sum
}

function plus(a: Vector, factor: number, b: Vector): Vector {
  const sum = new Float64Array(a.length)
  for (let at = 0; at < a.length; at++) sum[at] = (a[at] as number) + factor * (b[at] as number)
  return sum
}

interface Step {
  move: Vector
  /** How the gradient changed. */
  change: Vector
  curvature: number
}

/** The gradient times the inverse Hessian that the last steps imply. */
function newtonStep(slope: Vector, [step, ...earlier]: Step[], scale: number): Vector {
  if (!step) return slope.map((value) => value * scale)
  const along = dot(step.move, slope) / step.curvature
  const rest = newtonStep(plus(slope, -along, step.change), earlier, scale)
  return plus(rest, along - dot(step.change, rest) / step.curvature, step.move)
}

/** L-BFGS with backtracking, from zero. */
export function minimise(objective: Objective, size: number): Vector {
  const visit = (point: Vector) => {
    const slope = new Float64Array(size)
    return { point, slope, loss: objective(point, slope) }
  }
  let here = visit(new Float64Array(size))
  let steps: Step[] = []
  let scale = 1 / (1 + Math.sqrt(dot(here.slope, here.slope)))
  for (let count = 0; count < MOST_STEPS; count++) {
    const uphill = newtonStep(here.slope, steps, scale)
    let next = here
    for (let halvings = 0; halvings < MOST_HALVINGS && !(next.loss < here.loss); halvings++)
      next = visit(plus(here.point, -(0.5 ** halvings), uphill))
    if (!(next.loss < here.loss)) break
    if (here.loss - next.loss < SETTLED * Math.abs(here.loss)) return next.point
    const [move, change] = [plus(next.point, -1, here.point), plus(next.slope, -1, here.slope)]
    const curvature = dot(move, change)
    // Several right rivals make the loss concave in places, and such a step says nothing of its minimum.
    if (curvature > 0) {
      steps = [{ move, change, curvature }, ...steps.slice(0, REMEMBERED - 1)]
      scale = curvature / dot(change, change)
    }
    here = next
  }
  return here.point
}
