import { expect } from '@jest/globals'
import type { Nodes, Root } from 'mdast'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { gfmFromMarkdown } from 'mdast-util-gfm'
import { gfm } from 'micromark-extension-gfm'
import { RUN } from '../support/reports.js'

export function parseGfm(markdown: string): Root {
  return fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] })
}

export function nodesOf(node: Nodes): Nodes[] {
  return [node, ...('children' in node ? node.children.flatMap(nodesOf) : [])]
}

export function textOf(node: Nodes): string {
  return nodesOf(node)
    .map((inner) => ('value' in inner ? inner.value : ''))
    .join('')
}

const OWN_TYPES =
  /^(?:root|paragraph|text|strong|inlineCode|code|list|listItem|thematicBreak|table|tableRow|tableCell|link|html)$/
const OWN_HTML = /^<details><summary>[\w ,.:/()-]+<\/summary>$|^<\/details>$/

/** Fails on any markup, link, mention or reference that the renderer would not have written itself. */
export function expectOnlyOwnMarkup(markdown: string, runUrl = RUN.url): void {
  const nodes = nodesOf(parseGfm(markdown))
  const foreign = nodes.filter(
    (node) =>
      !OWN_TYPES.test(node.type) ||
      (node.type === 'html' && !OWN_HTML.test(node.value)) ||
      (node.type === 'link' &&
        ![runUrl, runUrl.replace(/actions\/runs.*/, 'blob/')].some((own) => node.url.startsWith(own))) ||
      // What GitHub goes on to find in the parsed text.
      (node.type === 'text' && /@|#\d|GH-\d|:\/\/|\$|:tada:/.test(node.value)),
  )
  expect(foreign).toEqual([])
  const tags = nodes.filter((node) => node.type === 'html').map((node) => (node.value === '</details>' ? ')' : '('))
  expect(tags.join('')).toMatch(/^(?:\((?:\(\))*\))*$/)
}
