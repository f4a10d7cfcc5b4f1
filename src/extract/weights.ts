export * from '../language/weights.ts'
