import type { Rule } from '../rule.js'

// These become `tls.init-failure` where the log shows that something was starting up.
export const tlsVerification: readonly Rule[] = [
  {
    id: 'tls.expired',
    cause: 'tls.verification',
    strength: 'ordinary',
    keywords: [
      ...['certificate has expired', 'certificate expired', 'CERT_HAS_EXPIRED', 'CertificateExpired', 'NotTimeValid'],
      ...['not yet valid', 'NotYetValid', 'validity check failed', 'ERR_CERT_DATE_INVALID', 'certificate: Expired'],
    ],
    patterns: [
      /\bcertificate (?:has expired|expired\b|is not yet valid)|\binvalid peer certificate: Expired/i,
      /\bCERT_HAS_EXPIRED\b|\bERR_CERT_DATE_INVALID\b|\bNotTimeValid\b/,
      /\bCertificate(?:Expired|NotYetValid)Exception\b|\bCertPathValidatorException: validity check failed/,
    ],
    titles: ['The certificate of `{host}` has expired', 'A certificate has expired'],
    meaning: "The machine's clock lies outside the certificate's period of validity.",
    advice:
      "Renew the certificate, or regenerate it if it is a test fixture. If its dates are right, check the machine's clock.",
    examples: {
      match: [
        'Get "https://vault.example.com/v1/sys": tls: failed to verify certificate: x509: certificate has expired or is not yet valid',
        'ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: certificate has expired (_ssl.c:1006)',
        'Caused by: java.security.cert.CertificateExpiredException: NotAfter: Mon Mar 02 10:00:00 UTC 2026',
        'The remote certificate is invalid because of errors in the certificate chain: NotTimeValid',
        'npm error code CERT_HAS_EXPIRED',
      ],
      ignore: ['certificate expires in 30 days'],
    },
  },
  {
    id: 'tls.wrong-host',
    cause: 'tls.verification',
    strength: 'ordinary',
    keywords: [
      ...[
        'x509: ',
        'hostname mismatch',
        'IP address mismatch',
        'ALTNAME_INVALID',
        "certificate's altnames",
        'NameMismatch',
      ],
      ...[
        'subject alternative',
        'No name matching',
        'alternative certificate subject',
        'SSL certificate does not match',
      ],
      ...['COMMON_NAME_INVALID', 'NotValidForName', 'CertificateError'],
    ],
    patterns: [
      /\bx509: certificate is valid for .{1,600}?, not (?<host>[\w.-]*\w)/,
      /\bx509: (?:cannot validate certificate for (?<host>[\w.:-]+) because|certificate relies on legacy Common Name|certificate is not valid for any names)/,
      /\b(?:Hostname|IP address) mismatch(?:, certificate is not valid for '(?<host>[^']{1,253})')?/i,
      /\bCertificateError\W{1,4}hostname '(?<host>[^']{1,253})' doesn't match/,
      /\bERR_TLS_CERT_ALTNAME_INVALID\b|\bdoes not match certificate's altnames\b|\bERR_CERT_COMMON_NAME_INVALID\b/,
      /\bNo (?:subject alternative (?:DNS )?names? |name )(?:matching (?:IP address )?(?<host>[\w.-]+) found|present)/,
      /\bdoesn't match any of the subject alternative names\b|\bRemoteCertificateNameMismatch\b|\bNotValidForName\b/,
      /\bno alternative certificate subject name matches\b|\bupstream SSL certificate does not match\b/,
    ],
    titles: ['The certificate is not valid for the host name `{host}`', 'The certificate is for another host name'],
    meaning: "The name that the client dialled is not among the certificate's subject alternative names.",
    advice:
      'Reissue the certificate with that host name among its subject alternative names, or connect by a name that it lists.',
    examples: {
      match: [
        'tls: failed to verify certificate: x509: certificate is valid for api.shop.svc, not localhost',
        "[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: Hostname mismatch, certificate is not valid for 'db'. (_ssl.c:1006)",
        "Error [ERR_TLS_CERT_ALTNAME_INVALID]: Hostname/IP does not match certificate's altnames: Host: db. is not in the cert's altnames: DNS:pg",
        'javax.net.ssl.SSLHandshakeException: No subject alternative DNS name matching broker found.',
        'The remote certificate is invalid according to the validation procedure: RemoteCertificateNameMismatch',
      ],
      ignore: ['X509v3 Subject Alternative Name:'],
    },
  },
  {
    id: 'tls.self-signed',
    cause: 'tls.verification',
    strength: 'ordinary',
    keywords: ['self-signed cert', 'self signed cert', 'SELF_SIGNED_CERT', 'UntrustedRoot'],
    patterns: [
      /(?:[:(] ?|\d:)self[- ]signed certificate(?: in certificate chain)?(?= \(|[)'",]|$)/m,
      /\b(?:DEPTH_ZERO_SELF_SIGNED_CERT|SELF_SIGNED_CERT_IN_CHAIN)\b|\bchain: UntrustedRoot\b/,
    ],
    titles: ['The certificate of `{host}` is self-signed', 'A self-signed certificate is not trusted'],
    meaning: 'The chain ends in a self-signed certificate that the client has not been told to trust.',
    advice:
      "Add that certificate to the client's trust store (`SSL_CERT_FILE`, `REQUESTS_CA_BUNDLE`, `NODE_EXTRA_CA_CERTS`) instead of turning verification off.",
    examples: {
      match: [
        'curl: (60) SSL certificate problem: self-signed certificate',
        '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: self signed certificate in certificate chain (_ssl.c:1129)',
        "  code: 'DEPTH_ZERO_SELF_SIGNED_CERT'",
      ],
      ignore: ['Generating a self-signed certificate', 'INFO: self-signed certificate written to /tls'],
    },
  },
  {
    id: 'tls.unknown-ca',
    cause: 'tls.verification',
    strength: 'ordinary',
    keywords: [
      ...['unknown authority', 'issuer certificate', 'valid certification path', 'PKIX path building', 'unknown ca'],
      ...[
        'verify the first cert',
        'UNABLE_TO_',
        'PartialChain',
        'UnknownIssuer',
        'AUTHORITY_INVALID',
        'unknown certificate auth',
      ],
    ],
    patterns: [
      /\bcertificate signed by unknown authority\b|\bunable to (?:get (?:local )?issuer|verify the first) certificate\b/,
      /\bPKIX path building failed\b|\bunable to find valid certification path\b/,
      /\bUNABLE_TO_(?:GET_ISSUER_CERT|VERIFY_LEAF_SIGNATURE)|\bchain: PartialChain\b|\bUnknownIssuer\b/,
      /\bERR_CERT_AUTHORITY_INVALID\b|\balert unknown ca\b|\btls: unknown certificate authority\b/,
    ],
    titles: [
      'The certificate of `{host}` is signed by an unknown authority',
      'A certificate is signed by an unknown authority',
    ],
    meaning: "The certificate's issuer is not in the client's trust store, or the server left out an intermediate.",
    advice:
      "Add the issuing CA to the client's CA bundle, keeping the system roots in it, and check that the server sends its whole chain.",
    examples: {
      match: [
        'Get "https://registry.example.com/v2/": x509: certificate signed by unknown authority',
        '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:1006)',
        'sun.security.validator.ValidatorException: PKIX path building failed',
        'Error: unable to verify the first certificate',
        'upstream SSL certificate verify error: (20:unable to get local issuer certificate) while SSL handshaking to upstream',
      ],
      ignore: ['Loaded the issuer certificate', 'error: unknown category "docs"'],
    },
  },
  {
    id: 'tls.handshake',
    cause: 'tls.verification',
    strength: 'ordinary',
    keywords: [
      ...[
        'verify failed',
        'verification failed',
        'SSLHandshakeException',
        'handshake fail',
        'handshake_failure',
        'tls: ',
      ],
      ...['wrong version number', 'WRONG_VERSION_NUMBER', 'alert protocol version', 'remote certificate is invalid'],
      ...['SSL connection could not', 'secure channel', 'SSL certificate problem', 'legacy renegotiation'],
    ],
    patterns: [
      /\bcertificate verif(?:y|ication) failed\b|\bSSL certificate problem\b|\bremote certificate is invalid\b/i,
      /\bSSLHandshakeException: (?!Remote host)|\balert:? (?:handshake[_ ]failure|protocol version)/,
      /\btls: (?:bad certificate|handshake failure|failed to verify|certificate required|protocol version not|first record does not)/,
      /\bwrong[ _]version[ _]number\b|\bunsafe legacy renegotiation disabled\b/i,
      /\bThe SSL connection could not be established\b|\bCould not create SSL\/TLS secure channel\b/,
    ],
    titles: ['The TLS handshake with `{host}` failed', 'A TLS handshake failed'],
    meaning: 'Client and server could not agree on a protocol version, a cipher or a certificate.',
    advice:
      'Check with `openssl s_client -connect` that the port speaks TLS, and which versions and certificates it offers.',
    examples: {
      match: [
        'ssl.SSLError: [SSL: WRONG_VERSION_NUMBER] wrong version number (_ssl.c:1006)',
        'javax.net.ssl.SSLHandshakeException: Received fatal alert: handshake_failure',
        'Post "https://api:8443/orders": remote error: tls: bad certificate',
      ],
      ignore: ['http: TLS handshake error from 10.0.2.1:44101: EOF', 'gpg: signature verification failed'],
    },
  },
]
