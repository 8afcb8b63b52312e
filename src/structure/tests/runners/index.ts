import type { Runner } from '../runner.js'
import { swiftTesting, xcpretty, xctest } from './apple.js'
import { commonTest, eunit, exUnit } from './beam.js'
import { ava, jasmine, karma, mocha, playwright } from './javascript.js'
import { bazel, automake, ctest, meson } from './build-systems.js'
import { boostTest, catch2, doctest, googleTest } from './cpp.js'
import { dotnetTest, nunit, pester, xunit } from './dotnet.js'
import { ginkgo, goTest } from './go.js'
import { hspec, tasty } from './haskell.js'
import { gradle, surefire } from './java-builds.js'
import { bun, deno, jest, vitest } from './jest.js'
import { antJUnit, clojureTest, junitConsole, sbt, testNg } from './jvm.js'
import { nodeTest } from './node.js'
import { pest, phpt, phpUnit } from './php.js'
import { unittest } from './python.js'
import { cucumber, minitest, rspec } from './ruby.js'
import { cargoTest, nextest } from './rust.js'
import { busted, dartTest, julia, testthat } from './scripting.js'
import { tap, testMore } from './tap.js'

/** Where two runners could have printed a line, the earlier has it. */
export const RUNNERS: readonly Runner[] = [
  ...[unittest, goTest, ginkgo, cargoTest, nextest],
  ...[vitest, jest, bun, deno, playwright, jasmine, karma, ava, nodeTest],
  ...[surefire, gradle, antJUnit, junitConsole, testNg, sbt, clojureTest],
  // rebar3 prints EUnit's failures in RSpec's style.
  ...[exUnit, eunit, commonTest],
  ...[rspec, minitest, cucumber, phpUnit, pest, phpt],
  ...[dotnetTest, xunit, nunit, pester],
  ...[xctest, xcpretty, swiftTesting, googleTest, catch2, doctest, boostTest],
  ...[ctest, automake, meson, bazel, hspec, tasty, testthat, dartTest, busted, julia],
  ...[mocha, tap, testMore],
]
