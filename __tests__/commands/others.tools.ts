// These need pytest, Go and Rust on PATH: `npm run test:tools`.
import { expect, test } from '@jest/globals'
import { AWKWARD, Project } from './project.js'

const FAILING = ['adds', ...AWKWARD]

test('pytest runs just the failed tests of a project in a subfolder', () => {
  const tests = (failing: string[]) => `import os, pytest

def note(name):
    with open(os.environ["RAN"], "a") as ran:
        print(name, file=ran)

NAMES = ${JSON.stringify(FAILING)}

@pytest.mark.parametrize("name", NAMES + [name + " up" for name in NAMES])
def test_total(name):
    note(name)
    assert name not in ${JSON.stringify(failing)}

class TestOrder:
    @pytest.mark.parametrize("name", NAMES)
    def test_total(self, name):
        note("namesake")
`
  const project = new Project({
    'the api/pyproject.toml': '',
    'the api/-tests/test_cart.py': tests(FAILING),
    'the api/-tests/test_order.py': tests([]),
  })

  const { reproduce } = project.offeredFor('pytest', 'the api')

  expect(project.run(reproduce)).toMatchObject({ status: 1, ran: FAILING.toSorted() })
})

test.each(['go test ./...', 'go test -v ./...', 'go test -json ./...'])(
  'after %s, just the failed tests of a module in a subfolder are run',
  (script) => {
    const failing = [...FAILING, 'a/b']
    const tests = (name: string, fails: boolean) => `package ${name}

import ("fmt"; "os"; "testing")

func note(name string) {
	ran, _ := os.OpenFile(os.Getenv("RAN"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	fmt.Fprintln(ran, name)
}

func TestTotal(t *testing.T) {
	for _, name := range []string{${failing.map((each) => JSON.stringify(each)).join(', ')}} {
		t.Run(name, func(t *testing.T) {
			note(name)
			if ${fails} { t.Error("wrong total") }
		})
		t.Run(name+" up", func(t *testing.T) { note("longer") })
	}
}

func TestTotals(t *testing.T) { t.Run("adds", func(t *testing.T) { note("namesake") }) }
`
    const project = new Project({
      'api/go.mod': 'module example.com/api\n\ngo 1.22\n',
      'api/cart/total_test.go': tests('cart', true),
      'api/order/total_test.go': tests('order', false),
    })

    const { reproduce } = project.offeredFor(script, 'api')

    expect(project.run(reproduce)).toMatchObject({ status: 1, ran: failing.toSorted() })
  },
)

test('cargo test runs just the failed tests of a workspace in a subfolder', () => {
  const tests = (fails: boolean) => `use std::io::Write;
fn note(name: &str) {
    let mut ran = std::fs::OpenOptions::new().append(true).create(true).open(std::env::var("RAN").unwrap()).unwrap();
    ran.write_all(format!("{name}\\n").as_bytes()).unwrap();
}
#[test] fn adds() { note("adds"); assert!(!${fails}); }
#[test] fn zählt() { note("zählt"); assert!(!${fails}); }
#[test] fn adds_up() { note("longer"); }
mod order { #[test] fn adds() { super::note("namesake"); } }
`
  const crate = (name: string) => `[package]\nname = "${name}"\nversion = "1.0.0"\nedition = "2021"\n`
  const project = new Project({
    "shop's core/Cargo.toml": '[workspace]\nmembers = ["basket", "cart"]\nresolver = "2"\n',
    "shop's core/basket/Cargo.toml": crate('basket'),
    "shop's core/basket/src/lib.rs": tests(false),
    "shop's core/cart/Cargo.toml": crate('cart'),
    "shop's core/cart/src/lib.rs": tests(false),
    "shop's core/cart/tests/totals.rs": tests(true),
  })

  const { reproduce } = project.offeredFor('cargo test', "shop's core")

  expect(project.run(reproduce)).toMatchObject({ status: 101, ran: ['adds', 'zählt'] })
})

test.each([
  ['ruff check .', 'pyproject.toml', '', 'cart.py', 'import os\n'],
  ['ruff format --check .', 'pyproject.toml', '', 'cart.py', 'total  =  1\n'],
  ['test -z "$(gofmt -l .)"', 'go.mod', 'module example.com/api\n', 'cart.go', 'package  cart\n'],
  ['cargo fmt --check', 'Cargo.toml', '[package]\nname = "cart"\n', 'src/lib.rs', 'fn  total() {}\n'],
])('the fix for %s makes it pass', (script, manifest, settings, file, source) => {
  const project = new Project({ [`api/${manifest}`]: settings, [`api/${file}`]: source })

  project.run(project.offeredFor(script, 'api').fix)

  expect(project.run(script, 'api').status).toBe(0)
})
