import { afterAll } from '@jest/globals'
import { shareRunners } from './github/runner.js'

afterAll(shareRunners())
