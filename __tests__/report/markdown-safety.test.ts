import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { renderMarkdown, renderResolved } from '../../src/report/markdown.js'
import { codeBlock, link, prose } from '../../src/report/markdown/syntax.js'
import { visible } from '../../src/report/plain.js'
import { RUN } from '../support/reports.js'
import { nodesOf, parseGfm, textOf } from './gfm.js'
import { hostileReport, hostileText } from './hostile.js'

const OWN_TYPES = /^(?:root|paragraph|text|strong|inlineCode|code|list|listItem|thematicBreak|link|html)$/
const OWN_HTML = /^<details><summary>[\w ]+<\/summary>$|^<\/details>$/

function expectOnlyOwnMarkup(markdown: string): void {
  const nodes = nodesOf(parseGfm(markdown))
  const foreign = nodes.filter(
    (node) =>
      !OWN_TYPES.test(node.type) ||
      (node.type === 'html' && !OWN_HTML.test(node.value)) ||
      (node.type === 'link' && !node.url.startsWith(RUN.url)) ||
      // What GitHub goes on to find in the parsed text.
      (node.type === 'text' && /@|#\d|GH-\d|:\/\/|\$|:tada:/.test(node.value)),
  )
  expect(foreign).toEqual([])
  const tags = nodes.filter((node) => node.type === 'html').map((node) => (node.value === '</details>' ? ')' : '('))
  expect(tags.join('')).toMatch(/^(?:\(\))*$/)
}

test('prose is one paragraph of text and code that loses no character', () => {
  const letters = (text: string) => text.replace(/[\s`']/g, '')
  fc.assert(
    fc.property(hostileText, (text) => {
      const tree = parseGfm(prose(text))
      expect(
        nodesOf(tree)
          .map((node) => node.type)
          .join(' '),
      ).toMatch(/^root(?: paragraph(?: text| inlineCode)+)?$/)
      expect(letters(textOf(tree))).toBe(letters(visible(text)))
      expectOnlyOwnMarkup(prose(text))
    }),
    { seed: 1, numRuns: 1500 },
  )
})

test('nothing closes a code block early', () => {
  fc.assert(
    fc.property(fc.array(hostileText), (lines) => {
      const block = codeBlock(lines)
      expect(parseGfm(`${block}\n\nafter`).children.map((node) => node.type)).toEqual(['code', 'paragraph'])
      expect(block).not.toContain('`'.repeat(255))
    }),
    { seed: 1, numRuns: 300 },
  )
})

test.each(['javascript:alert(1)', 'https://a.test/ b', '//a.test'])('%s is not linked to', (url) => {
  expect(link('log', url)).toBe('log')
})

test('an address cannot end its link early', () => {
  const [paragraph] = parseGfm(link('log', 'https://a.test/)![x](y)<b>\\')).children
  expect(paragraph).toMatchObject({ children: [{ type: 'link', children: [{ value: 'log' }] }] })
})

test('a hostile report stays text, whole and within any budget', () => {
  fc.assert(
    fc.property(hostileReport, hostileText, fc.integer({ min: 0, max: 5000 }), (report, note, maxBytes) => {
      const markdown = renderMarkdown(report, { maxBytes, notes: [note], headline: note })
      expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes)
      expectOnlyOwnMarkup(markdown)
      expectOnlyOwnMarkup(renderResolved(report))
    }),
    { seed: 1, numRuns: 200 },
  )
})
