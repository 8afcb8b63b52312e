#!/usr/bin/env node
import { keepHeapSmall } from '../analysis/small-heap.js'
import { main } from './main.js'

keepHeapSmall()
process.exitCode = await main(process.argv.slice(2))
