export const MASK = '[redacted]'
