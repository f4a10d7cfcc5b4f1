const ADVICE = 'Run "formlens login URL --storage-state FILE", and then give that option here too.'

/** The reason for a failure, with the way to sign in if that is its cause. */
export const withAdvice = (reason: string, cause?: string): string =>
  cause === 'sign-in' ? `${reason} ${ADVICE}` : reason
