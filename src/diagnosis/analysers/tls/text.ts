import { code, sentences, uncapitalised } from '../../../basics/prose.js'
import type { Candidate } from '../../candidate.js'
import type { FindingText } from '../../describe/text.js'
import { withoutCheckout } from '../../paths.js'
import { MISMATCH, type KeyFault } from './key-fault.js'
import { detailOf, isStartUpFailure } from './start-up.js'

const NOUNS = {
  key: 'TLS private key',
  certificate: 'TLS certificate',
  keystore: 'TLS keystore',
  file: 'TLS key or certificate',
}
const NO_REASON =
  'Check that the file exists, that its permissions let the process read it, that it is PEM with no pass phrase, and that the key and the certificate match.'

export function startUpText(
  { matches: [match], message, locations }: Candidate,
  fault: KeyFault | undefined,
  plain: FindingText,
): FindingText | undefined {
  const [place] = locations()
  if (match?.rule.cause === 'tls.verification')
    return { ...plain, title: `TLS failed at start-up: ${uncapitalised(plain.title)}` }
  const detail = isStartUpFailure(match?.note) ? detailOf(match.note) : undefined
  if (!fault || (fault.file === undefined && !fault.reason))
    return detail === undefined
      ? undefined
      : { ...plain, summary: `${plain.summary} The program added ${code(detail)}.` }
  const { role, file, certificate, possibleFiles, reason, words } = fault
  const which = possibleFiles.length > 0 ? ` (${possibleFiles.map(pathText).join(' or ')})` : ''
  const subject = `The ${NOUNS[role]}${file === undefined ? which : ` ${pathText(file)}`}`
  const partner = reason?.clause === MISMATCH.clause && certificate !== undefined ? ` ${pathText(certificate)}` : ''
  const said = match ? words : message
  return {
    ...plain,
    ...(!match && { rule: 'tls.unreadable-key' }),
    title: `${subject} ${reason?.clause ?? 'could not be loaded'}${partner}`,
    summary: sentences(
      said === undefined ? 'The program did not say what is wrong with the file.' : `The program said ${code(said)}.`,
      file === undefined && place && `The error came from ${pathText(place.path)}.`,
    ),
    advice: reason?.advice ?? NO_REASON,
  }
}

function pathText(path: string): string {
  return code(withoutCheckout(path))
}
