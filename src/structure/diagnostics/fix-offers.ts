import type { Format } from '../reader.js'

const OFFER = /^ {2}(?:[1-9]|0 errors and [1-9]).{0,40} potentially fixable with /

/** ESLint and Stylelint say only below all their findings whether they can fix any. */
export const fixOffers: Format = {
  keywords: ['potentially fixable with'],
  open: (outline) => ({
    read: ({ text, task }) => {
      if (!OFFER.test(text)) return
      for (const failure of outline.failures)
        if (failure.regions[0] === outline.step && failure.task === task) failure.isFixable = true
    },
  }),
}
