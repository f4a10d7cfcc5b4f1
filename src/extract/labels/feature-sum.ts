import type { Features, WeightTable } from '../weights.ts'

/** Adds up weighted evidence. Only the trainer asks it to keep the features too. */
export class FeatureSum {
  score = 0
  readonly features: Features | undefined
  private readonly table: WeightTable
  private readonly column: number

  constructor(table: WeightTable, column: number, keeps: boolean) {
    this.table = table
    this.column = column
    this.features = keeps ? [] : undefined
  }

  add(name: string, value = 1): void {
    this.score += (this.table[name]?.[this.column] ?? 0) * value
    this.features?.push([name, value])
  }
}
