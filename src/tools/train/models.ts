import { MODELS as FORM_MODELS } from '../../extract/models.ts'
import { RECORDS_MODEL, type RecordsModel } from '../../records/model.ts'

/** All that the trainer fits: for forms, and for result pages. */
export const MODELS = { ...FORM_MODELS, records: RECORDS_MODEL as RecordsModel }

export type TrainedModels = typeof MODELS
