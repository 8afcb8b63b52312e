// What a step's script runs, and where.
import { posix } from 'node:path'
import type { Folder } from './directories.js'

const HERE_DOCUMENT = /<<-? ?['"]?([A-Z]\w*)['"]?[^]{0,5000}?\n\1$/gm
const COMMAND = /(?:'[^']{0,500}'|"[^"]{0,500}"|[^\n;&|]|(?<![|&])[|&](?![|&]))+/g
const SHELL_KEYWORDS = /^(?:(?:if|then|else|elif|do|while|until|!|time)(?: +|$))+/
const MOVES = /^(?:cd|pushd|Set-Location) +(\S+)/
const RUNS_IN =
  /(?:^(?:g?make|pnpm|go|ninja|poetry|composer)\b.{0,200}? -[Cd] ?| (?:--prefix|--cwd|--dir|--directory|--working-dir|-chdir)[ =])(\S+)/
const RUNS_IN_PACKAGE =
  /^(?:npm\b.{0,200}? (?:-w|--workspace)[ =]|pnpm\b.{0,200}? (?:-F|--filter)[ =]|yarn workspace )(\S+)/
const RUNS_EVERYWHERE = /\b(?:turbo|lerna|nx|workspaces|pnpm (?:-r|--recursive))\b/
/** `./configure --prefix` says where to install. */
const INSTALLS_TO = /^(?!npm ).{0,200}--prefix/
const PLAIN_PATH = /^[\w.@][\w./@-]*$/
/** They print nothing that could fail a step. */
const SETS_UP =
  /^(?:(?:cd|pushd|popd|set|export|source|\.|echo|printf|exit|mkdir|trap|sleep|true|for|case|done|fi|esac|test|local|shopt)(?: |$)|[[\]{}()]|\w+=\S*$|\w+\(\))/

/** The simple commands of a script, without the shell's keywords. A subshell's brackets count as commands. */
function commandsOf(script: readonly string[]): string[] {
  const text = script.join('\n').replaceAll('\\\n', '').replace(HERE_DOCUMENT, '')
  return [...(text.match(COMMAND) ?? [])]
    .map((command) => command.trim().replace(SHELL_KEYWORDS, ''))
    .flatMap((command) => (command.startsWith('(') ? ['(', command.slice(1).trim()] : command))
    .flatMap((command) => (/^[^(]+\)$/.test(command) ? [command.slice(0, -1).trim(), ')'] : command))
    .filter((command) => command !== '')
}

/** The commands of a script that do its work. */
export function workOf(script: readonly string[]): string[] {
  return commandsOf(script).filter((command) => !SETS_UP.test(command))
}

/** Where each of those runs, from where the script began. */
export function foldersOf(script: readonly string[]): Folder[] {
  const folders: Folder[] = []
  const visited: (string | undefined)[] = ['.']
  const within = (path: string): string | undefined => {
    const [current, plain] = [visited.at(-1), path.replace(/^(["'])(.*)\1$/, '$2')]
    return current !== undefined && PLAIN_PATH.test(plain) ? posix.join(current, plain) : undefined
  }
  const outsideSubshell: number[] = []
  for (const command of commandsOf(script)) {
    const target = MOVES.exec(command)?.[1]
    if (command === '(') outsideSubshell.push(visited.length)
    else if (command === ')') visited.splice(outsideSubshell.pop() ?? visited.length)
    else if (command === 'popd' || target === '-') visited.pop()
    else if (target !== undefined) visited.push(within(target))
    if (SETS_UP.test(command)) continue
    const packageName = RUNS_IN_PACKAGE.exec(command)?.[1]?.replace(/["']/g, '')
    const path = INSTALLS_TO.test(command) ? undefined : RUNS_IN.exec(command)?.[1]
    if (packageName !== undefined) folders.push({ packageName })
    else folders.push(RUNS_EVERYWHERE.test(command) ? 'unknown' : folderAt(within(path ?? '.')))
  }
  return folders
}

function folderAt(path: string | undefined): Folder {
  return path === undefined ? 'unknown' : { path }
}
