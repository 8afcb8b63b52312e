import { main } from './main.js'

await main(process.env)
// An upload that was given up on would keep the process alive.
process.stdout.write('', () => process.exit())
