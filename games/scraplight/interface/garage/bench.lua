-- The build that is being worked on. What has the focus is tried on the robot, and a press keeps it.

local figures = require("interface/garage/figures")
local flow = require("interface/flow")
local kit = require("interface/kit")
local language = require("interface/language")
local loadout = require("interface/garage/loadout")
local racks = require("interface/garage/racks")

---@class Work
---@field build Build It may be illegal for a while, on the way from one legal build to another.
---@field stock Stock
---@field shown string? The signature of the build on the turntable.

local bench = {}

bench.WIDTH = 540 -- The level's camera puts the robot in the middle of what is left.

---@return Work
local function work()
  local visit = flow.visit()
  visit.work = visit.work or { build = flow.keeper().build(), stock = flow.keeper().stock() }
  return visit.work
end

---@return Build
function bench.build()
  return work().build
end

---@param build Build
---@return boolean is_legal
local function keep(build)
  local is_legal = not robots.appraise(build).refusal
  work().build = build
  if is_legal then flow.keeper().keep_build(build) end
  return is_legal
end

---@param build Build
function bench.fit(build)
  sound.play(keep(build) and "snd-equip" or "snd-refuse")
end

--- A new rank may make a refused build legal.
---@param upgrades string[]
function bench.take_upgrades(upgrades)
  bench.build().upgrades = upgrades
  keep(bench.build())
end

---@return Slot[] slots
---@return integer chosen
---@return (string|false)[] choices
local function selection()
  local slots = loadout.slots(bench.build())
  local chosen = math.min(ui.selected("slots") or 1, #slots)
  return slots, chosen, loadout.choices(bench.build(), slots[chosen], work().stock)
end

--- What the focus is on: the build that a press would give, and the words for it.
---@param slot Slot
---@param choices (string|false)[]
---@return Build
---@return { name: string, about: string }
local function proposal(slot, choices)
  local words, build = language.words(), bench.build()
  local verb, subject = (ui.focused() or ""):match("^([^:]*):?(.*)")
  if verb == "preset" then return robots.build(subject), words.garage.presets[subject] end
  if verb == "difficulty" then
    return build, { name = words.menus.difficulties[subject], about = words.garage.about_difficulty[subject] }
  end
  if verb == "parts" then
    local part = choices[math.min(ui.selected(ui.focused()) or 1, #choices)]
    return loadout.with(build, slot, part), racks.describe(part)
  end
  if slot.kind == "main" then return build, { name = words.garage.slots.main, about = words.garage.about_main } end
  return build, racks.describe(slot.part)
end

bench.actions = {
  slots = function(_, row) ui.focus("parts:" .. row) end,
  parts = function(_, row)
    local slots, chosen, choices = selection()
    bench.fit(loadout.with(bench.build(), slots[chosen], choices[row]))
  end,
  back = function()
    if (ui.focused() or ""):find("^parts") then ui.focus("slots") else flow.to_title() end
  end,
}

--- Lists on the left over a description, and on the right a build on the turntable over its figures.
---@param lists Widget
---@param description { name: string, about: string }
---@param build Build
---@param panel Widget
---@return Widget
function bench.layout(lists, description, build, panel)
  local signature = loadout.signature(build)
  if signature ~= work().shown then game.command("show", build) end
  work().shown = signature
  return ui.row {
    grow = 1, gap = 20, align = "fill",
    ui.panel {
      width = bench.WIDTH, padding = 12, lists,
      ui.column {
        padding = { 8, 0 }, gap = 0, height = kit.scaled(70),
        ui.text { description.name, size = 20, bold = true, color = "accent", lines = 1 },
        ui.text { description.about, size = 17, lines = 2 },
      },
    },
    ui.column { width = 0, grow = 1, justify = "end", figures.refusal(robots.appraise(build)), panel },
  }
end

---@param fresh table<string, boolean> Parts to mark as new.
---@return Widget
function bench.draw(fresh)
  local build, news = bench.build(), {}
  local slots, chosen, choices = selection()
  local proposed, description = proposal(slots[chosen], choices)
  for index, slot in ipairs(slots) do
    for _, part in ipairs(loadout.choices(build, slot, work().stock)) do
      news[index] = news[index] or slot.kind ~= "main" and fresh[part]
    end
  end
  local lists = ui.row {
    align = "fill", grow = 1,
    racks.slots(slots, chosen, news),
    racks.parts("parts:" .. chosen, build, slots[chosen], choices, fresh),
  }
  return bench.layout(lists, description, proposed, figures.panel(robots.appraise(build), robots.appraise(proposed)))
end

return bench
