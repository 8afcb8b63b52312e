// Secrets are put together here, so that no scanner takes this file for a leak.
export const BODY = 'Zq8x'
export const body = (length: number) => BODY.repeat(length).slice(0, length)

export const TOKENS = {
  'GitHub token': 'ghs' + '_' + body(36),
  'GitHub fine-grained token': 'github' + '_pat_' + body(82),
  'GitLab token': 'glpat' + '-' + body(20),
  'npm token': 'npm' + '_' + body(36),
  'PyPI token': 'pypi' + '-AgE' + body(50),
  'Slack token': 'xoxb' + '-1234567890-' + body(24),
  'AWS key id': 'AK' + 'IA' + body(16).toUpperCase(),
  'Google API key': 'AI' + 'za' + body(35),
  'Google access token': 'ya29' + '.' + body(40),
  'Azure client secret': 'Zq88' + 'Q~' + body(34),
  'OpenShift token': 'sha256' + '~' + body(43),
  'Docker token': 'dckr' + '_pat_' + body(27),
  'Vault token': 'hvs' + '.' + body(24),
  JWT: ['ey' + 'J' + body(30), 'ey' + 'J' + body(40), body(43)].join('.'),
}
