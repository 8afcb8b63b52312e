import type { Rule } from '../rule.js'

const HOST = String.raw`(?<host>[\w-][\w.-]{0,252}(?<!\.))`
const pattern = (source: string): RegExp => new RegExp(source.replace('HOST', HOST))

export const dns: readonly Rule[] = [
  {
    id: 'dns.resolver-failed',
    cause: 'network.dns',
    strength: 'ordinary',
    transient: true,
    keywords: [
      'EAI_AGAIN',
      'Temporary failure in name res',
      'Temporary failure resolving',
      'server misbehaving',
      ':53: ',
      'DNS resolution failed',
      'DNS lookup error',
    ],
    patterns: [
      pattern(String.raw`\bEAI_AGAIN HOST`),
      pattern(String.raw`\bTemporary failure resolving 'HOST'`),
      pattern(String.raw`\blookup HOST on \S{1,60}:53: (?!no such host)`),
      /\bTemporary failure in name resolution\b|\b(?:code|errno):? '?EAI_AGAIN\b|: server misbehaving\b/,
      /\bDNS resolution failed for\b|\bDNS lookup error\b/,
    ],
    titles: ['The DNS look-up of `{host}` failed', 'A DNS look-up failed'],
    meaning: 'The DNS server did not answer, which says nothing against the name itself.',
    advice:
      "Re-run the job. If it recurs, check the DNS settings of the runner or its container, or the cluster's DNS pods.",
    examples: {
      match: [
        'Error: getaddrinfo EAI_AGAIN registry.example.com',
        'socket.gaierror: [Errno -3] Temporary failure in name resolution',
        'dial tcp: lookup proxy.example.com on 127.0.0.53:53: server misbehaving',
      ],
      ignore: ['10:12:53: build started'],
    },
  },
  {
    id: 'dns.no-such-host',
    cause: 'network.dns',
    strength: 'ordinary',
    keywords: [
      'no such host',
      'Name or service not known',
      'nodename nor servname',
      'ENOTFOUND',
      'resolve host',
      'getaddrinfo',
      'UnknownHostException',
      "' ([Errno",
      'No address associated',
      'translate host name',
      'NAME_NOT_RESOLVED',
      'name could not be resolved',
      'failed to lookup address',
      'host not found in upstream',
      'Name does not resolve',
      'NXDOMAIN',
      'bad address',
      'Unknown MySQL server host',
      'Unknown server host',
      'Unknown host ',
      "Could not resolve '",
      'Could not resolve proxy',
      'UnresolvedAddressException',
      'hostname could not be found',
    ],
    patterns: [
      pattern(String.raw`\blookup HOST(?: on \S{1,60})?: no such host`),
      pattern(String.raw`\b(?:getaddrinfo ENOTFOUND|UnknownHostException:) HOST`),
      pattern(String.raw`\b(?:[Cc]ould ?n[o']t|unable to) resolve host(?:name| address)?:? ['‘"]?HOST`),
      pattern(String.raw`\b(?:could not translate host name|host not found in upstream) "HOST`),
      pattern(String.raw`\bFailed to resolve 'HOST' \(\[Errno`),
      /\b(?:Name or service not known|nodename nor servname provided|No address associated with hostname|Name does not resolve)\b/,
      /\bNo such host is known\b|\bgetaddrinfo failed\b|\bERR_NAME_NOT_RESOLVED\b|\bcode ENOTFOUND\b/,
      /\bremote name could not be resolved\b|\bfailed to lookup address information\b/,
      pattern(String.raw`\b(?:Unknown MySQL server host|Unknown server host|: bad address) 'HOST`),
      pattern(
        String.raw`(?:^ *Could not resolve '(?=[\w-]{1,63}\.[\w.-]{1,200}'$)|\bCould not resolve proxy: |: Unknown host )HOST`,
      ),
      pattern(String.raw`\bserver can't find HOST: NXDOMAIN`),
      /\bUnresolvedAddressException\b|\bserver with the specified hostname could not be found\b/,
    ],
    unless: /^sudo: unable to resolve host/,
    titles: ['The host name `{host}` does not resolve', 'A host name does not resolve'],
    meaning: 'DNS has no address for the name.',
    advice:
      'Check the spelling of the name, and that the service or cluster behind it exists at that point in the job.',
    examples: {
      match: [
        'curl: (6) Could not resolve host: downloads.example.com',
        'Unable to connect to the server: dial tcp: lookup api.example.com on 10.0.0.2:53: no such host',
        'httpx.ConnectError: [Errno -2] Name or service not known',
        'java.net.UnknownHostException: kafka',
        "wget: bad address 'files.example.com'",
      ],
      ignore: ['sudo: unable to resolve host build-7', 'checking for getaddrinfo... yes'],
    },
  },
]
