import { keepHeapSmall } from '../analysis/small-heap.js'
import { main } from './main.js'

keepHeapSmall()
await main(process.env)
