import type { Rule } from '../rule.js'
import { around, TRANSLATED } from '../translations.js'

export const memory: readonly Rule[] = [
  {
    id: 'memory.gpu',
    cause: 'resource.memory',
    strength: 'decisive',
    keywords: [
      'out of memory',
      'OUT_OF_MEMORY',
      'OOM when allocating',
      'STATUS_ALLOC_FAILED',
      'cudaErrorMemoryAllocation',
      'No available memory for the cache',
    ],
    patterns: [
      /\b(?:CUDA|HIP|XPU|MPS backend)(?: error:)? out of memory\b|\bCUDA_ERROR_OUT_OF_MEMORY\b|\bcudaErrorMemoryAllocation\b/,
      /\bOOM when allocating tensor\b|\bCU(?:BLAS|DNN)_STATUS_ALLOC_FAILED\b|\bNo available memory for the cache blocks\b/,
    ],
    titles: ['The GPU ran out of memory'],
    meaning: 'The model and its batch need more memory than the GPU has free.',
    advice: 'Use a smaller batch, model or precision, and check with `nvidia-smi` that nothing else holds the GPU.',
    examples: { match: ['RuntimeError: CUDA error: out of memory'], ignore: ['CUDA memory summary: 2 GiB free'] },
  },
  {
    id: 'memory.shared',
    cause: 'resource.memory',
    strength: 'decisive',
    keywords: ['insufficient shared memory', 'are out of shared memory'],
    patterns: [/\bcaused by insufficient shared memory\b|\bworkers are out of shared memory\b/],
    titles: ['The container ran out of shared memory'],
    meaning: 'Worker processes pass data through `/dev/shm`, which is only 64 MB in a container by default.',
    advice:
      'Give the container more (`--shm-size`, or a memory-backed `emptyDir` on `/dev/shm`), or use fewer workers.',
    examples: {
      match: [
        'ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).',
      ],
      ignore: ['Downloaded to shared memory in 4s'],
    },
  },
  {
    id: 'memory.node-heap',
    cause: 'resource.memory',
    strength: 'decisive',
    keywords: ['heap out of memory', 'WORKER_OUT_OF_MEMORY', 'process out of memory'],
    patterns: [
      /\b(?:JavaScript|JS) heap out of memory\b|\bERR_WORKER_OUT_OF_MEMORY\b|\bAllocation failed - process out of memory\b/,
    ],
    titles: ['Node.js ran out of heap'],
    meaning: "The process reached V8's heap limit.",
    advice:
      'Raise the limit with `NODE_OPTIONS=--max-old-space-size=4096`, run fewer workers, or find what holds the memory.',
    examples: {
      match: ['FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory'],
      ignore: ['heap used: 210 MB'],
    },
  },
  {
    id: 'memory.jvm',
    cause: 'resource.memory',
    strength: 'decisive',
    keywords: [
      'OutOfMemoryError',
      'insufficient memory for the Java',
      'Java heap space',
      'GC overhead limit',
      'collector is thrashing',
      'reserve enough space',
    ],
    patterns: [
      /\bjava\.lang\.OutOfMemoryError: (?<area>[A-Z][A-Za-z ]{3,40})/,
      /\bjava\.lang\.OutOfMemoryError\b|\bJava heap space\b|\bGC overhead limit exceeded\b/,
      /\binsufficient memory for the Java Runtime\b|\bgarbage collector is thrashing\b|\bCould not reserve enough space for\b/,
    ],
    titles: ['The JVM ran out of memory ({area})', 'The JVM ran out of memory'],
    meaning: 'The JVM reached its own limit, or the machine had no more to give it.',
    advice: "Raise the JVM's `-Xmx` or `-XX:MaxMetaspaceSize`, or run fewer forks at once.",
    adviceByTool: [
      [/gradle/i, 'Raise `-Xmx` or `-XX:MaxMetaspaceSize` in `org.gradle.jvmargs`, or run fewer workers.'],
      [
        /maven|^\[ERROR\]/i,
        "Raise `-Xmx` or `-XX:MaxMetaspaceSize` in `MAVEN_OPTS`, or in Surefire's `argLine` for tests.",
      ],
    ],
    examples: {
      match: [['java.lang.OutOfMemoryError: Metaspace', 'The JVM ran out of memory (Metaspace)'], '> Java heap space'],
      ignore: ['JAVA_OPTS=-XX:+HeapDumpOnOutOfMemoryError'],
    },
  },
  {
    id: 'memory.exhausted',
    cause: 'resource.memory',
    strength: 'ordinary',
    keywords: [
      'out of memory',
      'allocate memory',
      'ENOMEM',
      'MemoryError',
      'OutOfMemoryException',
      'bad_alloc',
      'memory exhausted',
      'Allowed memory size',
      'memory allocation of',
      'oom-kill',
      'out of heap space',
      'cannot allocate vector',
      'paging file is too small',
    ],
    patterns: [
      /(?:: |\bran |\brun |^)out of memory\b|\b(?:cannot|failed to|unable to) allocate memory\b|\bmemory exhausted\b/i,
      /\b(?:Array|No|OutOf)?MemoryError(?::|$)|\bSystem\.OutOfMemoryException\b|\bENOMEM[:,']|\bspawn ENOMEM\b/,
      /(?:what\(\): {1,2}|instance of ')std::bad_alloc\b|\bmemory allocation of \d+ bytes failed\b|\bAllowed memory size of \d+ bytes exhausted\b/,
      /\binvoked oom-killer\b|\boom-kill event\b|\bcompiler is out of heap space\b|\bcannot allocate vector of size\b|\bpaging file is too small\b/,
    ],
    unless: /\b(?:if|may|might|could|possibly|probably|except)\b/i,
    titles: ['A process ran out of memory'],
    meaning: 'A request for memory was refused.',
    advice: "Run fewer things in parallel, raise the tool's memory limit, or use a larger runner.",
    examples: {
      match: [
        'fatal error: runtime: out of memory',
        'OSError: [Errno 12] Cannot allocate memory',
        'PHP Fatal error:  Allowed memory size of 134217728 bytes exhausted (tried to allocate 4096 bytes)',
        'MemoryError',
      ],
      ignore: ['except MemoryError:', 'This might mean that the system ran out of memory'],
    },
  },
  {
    id: 'memory.killed',
    cause: 'resource.memory',
    strength: 'ordinary',
    keywords: ['Killed', 'SIGKILL', 'signal 9', ...TRANSLATED.killed],
    patterns: [
      /^Killed(?:: 9)?$|\b\d{1,8} Killed(?:: 9)?(?: {2}|$)|\] Killed(?:: 9)?$/,
      /\bKilled signal terminated program\b|\binternal compiler error: Killed\b|\bunable to execute command: Killed\b/,
      /\(signal: 9, SIGKILL\b|\bsignal: killed$|\bdied with <Signals\.SIGKILL\b|\bsignal(?:=| |: )["']?SIGKILL\b|\b(?:with|by|from) signal 9\b/,
      around(String.raw`(?:^|\d )`, TRANSLATED.killed, '(?: {2}|$)'),
    ],
    unless: /\bdial-stdio\b|\btime(?:d )?out\b|\bdeadline\b|\bsending\b/i,
    titles: ['A process was killed, most likely for running out of memory'],
    meaning: 'It got SIGKILL with no word of why, which is how the kernel frees memory.',
    advice:
      'Run fewer things in parallel (`-j`, workers) or use a larger runner. `dmesg` on the machine confirms an out-of-memory kill.',
    examples: {
      match: [
        'Killed',
        './build.sh: line 4:  2210 Killed                  npm run build',
        'c++: fatal error: Killed signal terminated program cc1plus',
        'example.com/app: /usr/local/go/pkg/tool/linux_amd64/compile: signal: killed',
        'build.sh: Zeile 4:  2210 Getötet                 make -j8',
      ],
      ignore: [
        'Process docker dial-stdio ended with signal SIGKILL',
        'Killed 12 of 14 mutants',
        'timed out after 60s: signal: killed',
      ],
    },
  },
  {
    id: 'memory.exit-137',
    cause: 'resource.memory',
    strength: 'weak',
    keywords: [' 137', '(137)'],
    patterns: [
      /\b(?:exit (?:code|status|value)|exited with(?: code| status)?|non-zero code|Error):? 137\b(?![.:]\d)|\bexited \(137\)/i,
    ],
    titles: ['A process was killed (exit code 137), most likely for running out of memory'],
    meaning: 'Exit code 137 is SIGKILL, which is how the kernel frees memory.',
    advice: "Raise the container's memory limit, run fewer things in parallel, or use a larger runner.",
    examples: {
      match: ['Process completed with exit code 137.', 'make: *** [Makefile:8: build] Error 137'],
      ignore: ['Ran 137 tests'],
    },
  },
]
