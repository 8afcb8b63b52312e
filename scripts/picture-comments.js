// Renders the action's comments as GitHub would, in Chromium, which must be on PATH or named by CHROMIUM.
//
//   node scripts/picture-comments.js          the README's pictures, and the Markdown that they show
//   node scripts/picture-comments.js FOLDER   every scene, to look at after a change of wording
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire, register } from 'node:module'
import { delimiter, join } from 'node:path'
import { micromark } from 'micromark'
import { gfm, gfmHtml } from 'micromark-extension-gfm'
import { chromium } from 'playwright-core'

register('./typescript-hooks.js', import.meta.url)
const { commentIn, SCENES } = await import('../__tests__/support/github/scenes.ts')

const STYLESHEET = createRequire(import.meta.url).resolve('github-markdown-css/github-markdown-light.css')
// The box that a pull request page puts around a comment.
const FRAME = `
  body { margin: 0 }
  article.markdown-body { box-sizing: border-box; width: 846px; padding: 16px; font-size: 14px;
    border: 1px solid #d1d9e0; border-radius: 6px }`

function pageOf(markdown) {
  const html = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] })
  const body = html.replace(/^<!--.*-->/, '')
  return `<!doctype html><style>${readFileSync(STYLESHEET, 'utf8')}${FRAME}</style><article class="markdown-body">${body}</article>`
}

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'))
  const found = process.env.CHROMIUM ?? onPath.find(existsSync)
  if (!found) throw new Error('Put chromium on PATH, or set CHROMIUM to a browser.')
  return found
}

const [named] = process.argv.slice(2)
const folder = named ?? 'docs/pictures'
mkdirSync(folder, { recursive: true })
const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-quic'] })
try {
  const page = await browser.newPage({ deviceScaleFactor: 1.5, offline: true })
  for (const scene of named ? Object.keys(SCENES) : ['one-cause', 'six-causes']) {
    const markdown = await commentIn(scene)
    writeFileSync(join(folder, `${scene}.md`), markdown)
    await page.setContent(pageOf(markdown))
    await page.locator('article').screenshot({ path: join(folder, `${scene}.png`) })
    if (!named) continue
    await page.setContent(pageOf(markdown.replaceAll('<details>', '<details open>')))
    await page.locator('article').screenshot({ path: join(folder, `${scene}-unfolded.png`) })
  }
} finally {
  await browser.close()
}
