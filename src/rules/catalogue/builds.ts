import type { Rule } from '../rule.js'

// Diagnostics that have a file and a line are read as structure; these have neither.
export const builds: readonly Rule[] = [
  {
    id: 'build.undefined-symbol',
    cause: 'build.compile',
    strength: 'decisive',
    keywords: [
      'undefined reference to',
      'error: undefined symbol',
      'Undefined symbols for',
      'unresolved external symbol',
    ],
    patterns: [
      /\bundefined reference to [`'‘](?<symbol>[^'’]{1,200})/,
      /\berror: undefined symbol: (?<symbol>.{1,200})/,
      /\bunresolved external symbol "(?<symbol>[^"]{1,200})/,
      /\bunresolved external symbol (?<symbol>\S{1,200})/,
      /\bUndefined symbols for architecture\b/,
    ],
    titles: ['The linker found no definition of `{symbol}`', 'The linker found undefined symbols'],
    meaning: 'A symbol is declared and used, but no linked object or library defines it.',
    advice:
      'Add the source file or library that defines it to the target; a library goes after the objects that use it.',
    examples: {
      match: [
        "main.c:(.text+0x9): undefined reference to `area'",
        'main.obj : error LNK2019: unresolved external symbol area referenced in function main',
        ['ld.lld: error: undefined symbol: vtable for Cart', 'The linker found no definition of `vtable for Cart`'],
      ],
      ignore: ['LaTeX Warning: There were undefined references.'],
    },
  },
  {
    id: 'build.duplicate-symbol',
    cause: 'build.compile',
    strength: 'decisive',
    keywords: ['multiple definition of', 'duplicate symbol', 'error LNK2005', 'Duplicate class '],
    patterns: [
      /\b(?:multiple definition of [`'‘]|duplicate symbol:? (?!for )'?)(?<symbol>[\w:$]{1,200})(?<!duplicate symbols)/,
      /\berror LNK2005\b|\bDuplicate class [\w.$]{1,200} found in modules\b/,
      /\bduplicate symbols? for architecture\b/,
    ],
    titles: ['`{symbol}` is defined more than once', 'A symbol is defined more than once'],
    meaning: 'Two linked objects or libraries define the same name.',
    advice: 'Keep one definition: declare it `extern` or `inline` in headers, and link each library once.',
    examples: {
      match: [
        [
          "/usr/bin/ld: b.o:(.bss+0x0): multiple definition of `count'; a.o:(.bss+0x0): first defined here",
          '`count` is defined more than once',
        ],
        ['ld: 1 duplicate symbol for architecture arm64', 'A symbol is defined more than once'],
      ],
      ignore: ['Removed duplicate symbols'],
    },
  },
  {
    id: 'build.missing-library',
    cause: 'build.compile',
    strength: 'decisive',
    keywords: [
      'cannot find -l',
      'library not found for',
      "ld: library '",
      'unable to find library',
      'LNK1104',
      'LNK1181',
      'ld: framework',
    ],
    patterns: [
      /\b(?:cannot find|library not found for|unable to find library) -l(?<library>[\w.+-]{1,100})/,
      /\bld: (?:library|framework) '(?<library>[^']{1,100})' not found/,
      /\berror LNK(?:1104|1181): cannot open (?:input )?file '(?<library>[^']{1,200})'/,
    ],
    titles: ['The linker cannot find the library `{library}`', 'The linker cannot find a library'],
    meaning: 'The library is not installed, or not on the search path.',
    advice: "Install the library's development package in the job, or add its folder with `-L`.",
    examples: {
      match: [['/usr/bin/ld: cannot find -lpq: No such file or directory', 'The linker cannot find the library `pq`']],
      ignore: ['checking for -lpq... no'],
    },
  },
  {
    id: 'build.link-failed',
    cause: 'build.compile',
    strength: 'symptom',
    keywords: ['ld returned 1 exit', 'linker command failed', 'error: linking with', 'fatal error LNK'],
    patterns: [
      /\bld returned 1 exit status\b|\blinker command failed with exit code\b|\berror: linking with `[^`]{1,200}` failed|\bfatal error LNK\d/,
    ],
    titles: ['Linking failed'],
    meaning: 'The code compiled, but the linker could not put it together.',
    advice: "Read the linker's own message beside this line.",
    examples: {
      match: ['clang: error: linker command failed with exit code 1 (use -v to see invocation)'],
      ignore: ['Linking CXX executable app'],
    },
  },
  {
    id: 'build.compile-failed',
    cause: 'build.compile',
    strength: 'weak',
    keywords: [
      'Compilation fail',
      'Compilation error',
      'Failed to compile.',
      'compiled with',
      'Compiler run failed',
      'Execution failed for task',
      'Build failed with ',
      'webpack errors',
    ],
    patterns: [
      /\bCompilation failed; see the compiler\b|\bCompilation error\. See log\b|\b[cC]ompile(?:Incremental)?\) Compilation failed\b|\bERROR: compilation failed for package\b|^== Compilation error in file\b/,
      /^Failed to compile\.$|\bwebpack [\d.]{1,12} compiled with \d{1,6} errors?\b/,
      /\bCompiler run failed\b|\bExecution failed for task '[\w:.-]{0,200}:(?:compile|kapt|ksp)[A-Z]|\bBuild failed with \d{1,6} errors?:|\bBuild failed because of webpack errors\b/,
    ],
    titles: ['The code does not compile'],
    meaning: 'The build tool reports that its compiler failed.',
    advice: 'Fix what the compiler reports.',
    examples: {
      match: [
        '> Compilation failed; see the compiler error output for details.',
        'webpack 5.90.0 compiled with 2 errors in 812 ms',
        "Execution failed for task ':app:compileDebugKotlin'.",
      ],
      ignore: ['webpack 5.90.0 compiled with 1 warning in 812 ms'],
    },
  },
  {
    id: 'build.unresolved-import',
    cause: 'build.compile',
    strength: 'ordinary',
    keywords: ['failed to resolve import', 'Could not resolve "', 'Unable to resolve module'],
    patterns: [
      /\b(?:[Ff]ailed to resolve import|Could not resolve) "(?<module>[^"]{1,200})"/,
      /\bUnable to resolve module (?!dependency)[`'"]?(?<module>[\w@./-]{1,200})/,
    ],
    titles: ['The bundler cannot resolve `{module}`', 'The bundler cannot resolve an import'],
    meaning: 'The import names no file in the checkout and no installed package.',
    advice:
      "Check the path's letter case, which matters on Linux, that the file is committed, and that the package is in package.json.",
    examples: {
      match: [
        [
          '[vite]: Rollup failed to resolve import "widgets" from "src/main.ts".',
          'The bundler cannot resolve `widgets`',
        ],
      ],
      ignore: ['Could not resolve host: example.com'],
    },
  },
  {
    id: 'build.compiler-crash',
    cause: 'process.crash',
    strength: 'decisive',
    keywords: [
      'internal compiler error',
      'compiler unexpectedly panicked',
      'rustc interrupted by',
      'frontend command failed due to signal',
    ],
    patterns: [
      /\binternal compiler error: |\bthe compiler unexpectedly panicked\b|\brustc interrupted by SIG|\bfrontend command failed due to signal\b/,
    ],
    titles: ['The compiler crashed'],
    meaning: 'The fault is in the compiler, or in the cache or machine under it.',
    advice:
      'Clear the build cache and try again. If it recurs, use another version of the compiler and report the crash.',
    examples: {
      match: ['error: the compiler unexpectedly panicked. this is a bug.'],
      ignore: ['Works around an internal compiler error in old releases'],
    },
  },
  {
    id: 'build.native-dependency',
    cause: 'config.missing',
    strength: 'ordinary',
    keywords: [
      'Could NOT find',
      'package configuration file provided',
      'pkg-config search path',
      "No package '",
      'configure: error:',
      'ERROR: Dependency "',
      'No CMAKE_',
      'required by crate',
    ],
    patterns: [
      /^ *Could NOT find (?<name>[\w+-]{1,100})/,
      /\bCould not find a package configuration file provided by "(?<name>[^"]{1,100})"/,
      /\bPackage (?<name>[\w.+-]{1,100}) was not found in the pkg-config search path/,
      /(?:^No package '|\bERROR: Dependency ")(?<name>[\w.+-]{1,100})(?:' found|" not found)/,
      /\bThe system library `(?<name>[\w.+-]{1,100})` required by crate\b/,
      /\bconfigure: error: .{0,200}(?:not found|[Cc]ould not find|[Cc]annot find|required|missing|no acceptable|not met)|\bNo CMAKE_\w{1,20} could be found\b/,
    ],
    titles: [
      'The build needs `{name}`, which is not installed',
      'The build needs a library or tool that is not installed',
    ],
    meaning: 'The configure step looked for it and found nothing.',
    advice: 'Install its development package in the job.',
    adviceByTool: [
      [/CMake|Could NOT find/, 'Install its development package in the job, or point `CMAKE_PREFIX_PATH` at it.'],
      [/pkg-config/, 'Install its development package in the job, or point `PKG_CONFIG_PATH` at it.'],
    ],
    examples: {
      match: [
        ['  Could NOT find ZLIB (missing: ZLIB_LIBRARY)', 'The build needs `ZLIB`, which is not installed'],
        'configure: error: libxml2 not found',
        "No package 'cairo' found",
      ],
      ignore: ['-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)'],
    },
  },
]
