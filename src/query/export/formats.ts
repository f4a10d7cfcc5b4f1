export const EXPORT_FORMATS = ['tool', 'curl', 'playwright'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]
