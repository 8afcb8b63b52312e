import { diagnoseText, outline } from '../../support/diagnose.js'
import { expectVerdict, failedStep, failuresIn, samplesIn } from '../diagnostics/samples.js'

test.each(samplesIn('crashes'))('reads a crash of $name', (sample) => expectVerdict(sample, 'process.crash'))

test.each([
  ['crash', 'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\nKeyError: 1'],
  ['trace', 'Traceback (most recent call last):\n  File "a.py", line 1, in handle\nKeyError: 1'],
  [
    'trace',
    'Exception ignored in: <f>\nTraceback (most recent call last):\n  File "a.py", line 1, in <module>\nOSError',
  ],
  ['crash', 'Exception in thread "main" java.lang.Error\n\tat a.B.c(B.java:1)'],
  ['trace', 'Exception in thread "pool-1" java.lang.Error\n\tat a.B.c(B.java:1)'],
  ['trace', '10:00:00 WARN retrying java.io.IOException: closed\n\tat a.B.c(B.java:1)'],
  ['crash', '/a.js:1\nthrow e\n^\n\nError: no\n    at f (/a.js:1:1)'],
  ['trace', 'Error: no\n    at f (/a.js:1:1)'],
  ['trace', 'http: panic serving 10.0.0.1:80: no\ngoroutine 9 [running]:\nmain.f()\n\t/a.go:1 +0x1'],
  ['trace', "thread 'worker' panicked at src/a.rs:1:1:\nno"],
])('is a %s: %j', async (kind, output) => {
  expect((await failuresIn(output)).map((failure) => failure.kind)).toEqual([kind])
})

test('gives frames to the error right above them', async () => {
  const failures = await failuresIn('TypeError: first\nRangeError: second\n    at f (/a.js:1:1)')
  expect(failures.map(({ message }) => message)).toEqual(['RangeError: second'])
})

test('keeps apart two tracebacks that nothing links', async () => {
  const traceback = (error: string) => `Traceback (most recent call last):\n  File "a.py", line 1, in f\n${error}\n`
  const failures = await failuresIn(traceback('KeyError: 1') + traceback('OSError: 2'))
  expect(failures.map(({ message }) => message)).toEqual(['KeyError: 1', 'OSError: 2'])
})

test('lets a rule name the cause of a crash', async () => {
  const output = [
    'Exception in thread "main" java.lang.IllegalStateException: no prices',
    '\tat com.shop.Main.main(Main.java:5)',
    'Caused by: java.net.UnknownHostException: prices.internal',
    '\t... 1 more',
  ].join('\n')
  expect(outline(await diagnoseText(failedStep(output)))).toEqual(['cause network.dns'])
})
