import type { Rule } from '../rule.js'

export const connections: readonly Rule[] = [
  {
    id: 'network.refused',
    cause: 'network.connection',
    strength: 'ordinary',
    transient: true,
    keywords: ['refused', 'Failed to connect to'],
    patterns: [
      /\bThe connection to the server (?<host>[\w.-]{1,253})(?::\d+)? was refused/,
      /\bconnection refused\b|\bECONNREFUSED\b|\bactively refused it\b/i,
      /\bFailed to connect to (?<host>[\w.-]{1,253}) port \d+/,
    ],
    titles: ['`{host}` refused the connection', 'A connection was refused'],
    meaning: 'Nothing was listening at that address.',
    advice: 'Check that the service was started and is still running, and wait for it to be ready before calling it.',
    examples: {
      match: ['dial tcp 127.0.0.1:5432: connect: connection refused', 'Error: connect ECONNREFUSED 127.0.0.1:6379'],
      ignore: ['The linker refused the flag'],
    },
  },
]
