import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { renderMarkdown, renderResolved } from '../../src/report/markdown.js'
import { codeBlock, link, prose, table } from '../../src/report/markdown/syntax.js'
import { visible } from '../../src/report/plain.js'
import { expectOnlyOwnMarkup, nodesOf, parseGfm, textOf } from './gfm.js'
import { hostileReport, hostileText } from './hostile.js'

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

test('nothing ends a cell of a table early', () => {
  fc.assert(
    fc.property(hostileText, (text) => {
      const markdown = table(['A', 'B'], [[{ text: `a \`${text}\` ${text}` }, { text: 'last' }]])
      const cells = nodesOf(parseGfm(markdown)).filter(({ type }) => type === 'tableCell')
      expect(cells.map(textOf)).toEqual(['A', 'B', expect.any(String), 'last'])
      expectOnlyOwnMarkup(markdown)
    }),
    { seed: 1, numRuns: 500 },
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
