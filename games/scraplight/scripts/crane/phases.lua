-- How the Crane fights in each of its phases. Until the first, it only sweeps its searchlights.

---@class CranePhase
---@field hull string
---@field slew number Degrees a second for the boom.
---@field rest number Seconds for which the boom waits after a drop.
---@field tyres integer How many burning tyres burst from a car.
---@field sweep number Degrees a second that the hull turns while it searches.
---@field pause number[] The least and most seconds from one burst of its guns to the next.
---@field roams boolean?

---@type CranePhase[]
return {
  { hull = "hull-crane-shielded", slew = 50, rest = 1.2, tyres = 0, sweep = 12, pause = { 2.8, 3.4 } },
  { hull = "hull-crane", slew = 75, rest = 0.4, tyres = 3, sweep = -20, pause = { 2.4, 3 } },
  { hull = "hull-crane", slew = 110, rest = 0, tyres = 5, sweep = 28, pause = { 2.1, 2.6 }, roams = true },
}
