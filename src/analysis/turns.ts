export { Turns } from '../basics/turns.js'
