-- Pages that are only read: a mission's logs, the ending and the credits.

local course = require("scripts/campaign/course")
local flow = require("interface/flow")
local kit = require("interface/kit")
local language = require("interface/language")
local progress = require("interface/campaign/progress")
local story = require("interface/hud/story")

local WIDTH, MOST_WIDTH, HEIGHT = 720, 1000, 640
local DAWN = 2 -- seconds in which the ending fades in
local LIBRARIES = {
  "Vulkan", "SDL", "OpenAL Soft", "Ogg Vorbis", "Lua", "Bullet", "Recast & Detour", "Embree", "Dear ImGui", "tinygltf",
  "meshoptimizer", "Draco", "stb", "libspng", "libsndfile", "libzip", "PhysicsFS", "pugixml", "GLM", "fmt", "CLI11",
  "nlohmann/json", "xxHash",
}

local readings = {}

---@return number
local function width()
  return math.min(kit.scaled(WIDTH), MOST_WIDTH)
end

---@type Screen
readings.logs = {
  actions = { back = flow.close },
  draw = function()
    local number, pages = flow.visit().subject, {}
    local found, mission = progress.of().best[number].logs, language.mission(number)
    for key, log in pairs(mission.logs) do
      table.insert(pages, found[key] and ui.column { gap = 4, story.page(log) })
    end
    return ui.column {
      id = "logs_page", modal = true, width = width(), height = HEIGHT, justify = "center", gap = 12,
      kit.heading(mission.title),
      ui.panel { color = "info", ui.column { id = "pages", scroll = true, gap = 20, pages } },
      ui.row { kit.button(language.words().menus.back, { id = "back", min_width = 160 }) },
    }
  end,
}

local function to_credits() flow.open("credits") end

---@type Screen
readings.ending = {
  actions = { go_on = to_credits, back = to_credits },
  draw = function()
    local visit = flow.visit()
    local ending = language.mission(#course.MISSIONS).endings[visit.subject]
    visit.dawn = visit.dawn or ui.time()
    return ui.column {
      id = "ending_page", modal = true, dim = 0.72, width = width(), height = HEIGHT, justify = "center", gap = 20,
      opacity = math.min((ui.time() - visit.dawn) / DAWN, 1),
      ui.row { gap = 22, story.portrait("core", 84), kit.heading(ending.title) },
      ui.column { id = "ending_text", scroll = true, ui.text { ending.text, size = 22 } },
      ui.row {
        justify = "end", kit.main_button(language.words().campaign.go_on, { id = "go_on", min_width = 260 }),
      },
    }
  end,
}

---@param heading string
---@param text string
---@return Widget
local function credit(heading, text)
  return ui.column {
    align = "center", gap = 4,
    kit.caption(heading, "accent"), ui.text { text, size = kit.capped(18, 1.2), align = "center" },
  }
end

---@type Screen
readings.credits = {
  actions = {
    back = function()
      if world.level() == "title" then flow.close() else flow.to_title() end
    end,
  },
  draw = function()
    local words, names = language.words().menus, {}
    for index, library in ipairs(LIBRARIES) do names[index] = library:gsub(" ", "\u{a0}") end
    return ui.column {
      id = "credits_page", modal = true, dim = 0.85, width = width(), align = "center", gap = 18,
      kit.image("logo", { width = 400 }),
      credit(words.credited.made, words.credited.project),
      credit(words.credited.libraries, table.concat(names, ",  ")),
      credit(words.credited.font, "Play"),
      ui.text { words.credited.thanks, size = 22, bold = true, color = "info" },
      kit.button(words.title, { id = "back", min_width = 220 }),
    }
  end,
}

return readings
