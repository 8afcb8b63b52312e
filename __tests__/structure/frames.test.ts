import { locationsIn } from '../../src/structure/frames.js'

const spelt = (...texts: string[]) => locationsIn(texts).map(({ path, line }) => `${path}#${line}`)

test.each([
  ['  File "/srv/my shop/cart.py", line 7, in total', '/srv/my shop/cart.py#7'],
  ['\tat com.shop.Cart$Line.lambda$total$0(Cart.java:41)', '**/com/shop/Cart.java#41'],
  ['\tat app//com.shop.CartTest.adds two items(CartTest.kt:9)', '**/com/shop/CartTest.kt#9'],
  ['\tat java.base/java.util.ArrayList.get(ArrayList.java:427) ~[na:na]', '**/java/util/ArrayList.java#427'],
  ['\tat Main.main(Main.java:3)', '**/Main.java#3'],
  ['    at total (/srv/my shop/cart.js:12:5)', '/srv/my shop/cart.js#12'],
  ['    at async file:///srv/shop/main.mjs:3:1', 'file:///srv/shop/main.mjs#3'],
  ['    at Object.<anonymous> (src/cart.test.ts:8:20)', 'src/cart.test.ts#8'],
  ['    at total (D:\\a\\shop\\shop\\cart.js:12:5)', 'D:\\a\\shop\\shop\\cart.js#12'],
  [' ❯ src/[id]/cart.test.ts:8:20', 'src/[id]/cart.test.ts#8'],
  ['\t/srv/shop/cart.go:19 +0x1d', '/srv/shop/cart.go#19'],
  ["thread 'main' panicked at src/cart.rs:4:9:", 'src/cart.rs#4'],
  ["\tfrom lib/cart.rb:5:in 'Cart#total'", 'lib/cart.rb#5'],
  ['    test_total [test/cart_test.rb:14]:', 'test/cart_test.rb#14'],
  ['#0 /srv/shop/Cart.php(22): Cart->total()', '/srv/shop/Cart.php#22'],
  ['  thrown in /srv/shop/Cart.php on line 9', '/srv/shop/Cart.php#9'],
  ['   at Shop.Cart.Total(Int32 n) in C:\\my shop\\Cart.cs:line 31', 'C:\\my shop\\Cart.cs#31'],
  ['    (shop 0.1.0) lib/shop/cart.ex:6: Shop.Cart.total/1', 'lib/shop/cart.ex#6'],
  ['  [{cart,total,1,[{file,"src/cart.erl"},{line,8}]},', 'src/cart.erl#8'],
  ['Shop/Cart.swift:17: Fatal error: Index out of range', 'Shop/Cart.swift#17'],
  ['Illegal division by zero at lib/Cart.pm line 12.', 'lib/Cart.pm#12'],
  ['D:\\a\\shop\\shop\\cart.cpp(14): error: Expected equality', 'D:\\a\\shop\\shop\\cart.cpp#14'],
  ['    #1 0x4f5b in total /srv/shop/cart.c:9:3', '/srv/shop/cart.c#9'],
])('reads %s', (text, expected) => {
  expect(spelt(text)).toEqual([expected])
})

test.each([
  'dial tcp db.example.com:5432: connection refused',
  'listening on 127.0.0.1:8080 since 12:30:01',
  'GET https://cdn.shop.de:8443/app.js',
  'Could not find com.shop:cart.api:1.2.0',
  '\tat java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)',
])('finds no file in %s', (text) => {
  expect(spelt(text)).toEqual([])
})

test('puts the innermost frame first, whichever way the language prints them', () => {
  expect(spelt('  File "main.py", line 1', '  File "cart.py", line 2')).toEqual(['cart.py#2', 'main.py#1'])
  expect(spelt('    at cart.js:2:1', '    at main.js:1:1')).toEqual(['cart.js#2', 'main.js#1'])
})

test('keeps the innermost frames of a runaway recursion', () => {
  const locations = locationsIn(Array.from({ length: 5000 }, (_, n) => `  File "loop.py", line ${n + 1}`))
  expect(locations).toHaveLength(100)
  expect(locations[0]).toEqual({ path: 'loop.py', line: 5000 })
})
