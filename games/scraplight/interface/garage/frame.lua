-- What the arena's garage and the campaign's hub share: the page, and its footer.

local bench = require("interface/garage/bench")
local career = require("interface/career")
local flow = require("interface/flow")
local kit = require("interface/kit")
local language = require("interface/language")

local FOOTER_HEIGHT = 50

local frame = {}

--- Adds those of the footer, but for `deploy`.
---@param actions table
---@return table
function frame.actions(actions)
  actions.title, actions.test = flow.to_title, flow.to_range
  actions.difficulty = function(difficulty) flow.keeper().keep_difficulty(difficulty) end
  return actions
end

---@return Widget[]
local function difficulties()
  local tabs, chosen = {}, flow.keeper().difficulty()
  for index, difficulty in ipairs(career.DIFFICULTIES) do
    local name = language.words().menus.difficulties[difficulty]
    tabs[index] = kit.tab("difficulty:" .. difficulty, name, difficulty == chosen)
  end
  return tabs
end

---@param header Widget
---@param body Widget
---@param main string The label of the button `deploy`.
---@param second { id: string, label: string }?
---@return Widget
function frame.draw(header, body, main, second)
  local refused = robots.appraise(bench.build()).refusal ~= nil
  return ui.column {
    id = "garage_page", modal = true, dim = 0, width = ui.screen().x, height = ui.screen().y,
    padding = { kit.MARGIN, 18 }, gap = 12,
    header, body,
    ui.row {
      gap = 20,
      ui.row {
        width = bench.WIDTH, gap = 4,
        kit.button(language.words().menus.back, { id = "title" }), ui.spacer { width = 24 }, difficulties(),
      },
      ui.row {
        grow = 1, height = kit.scaled(FOOTER_HEIGHT), align = "fill",
        second and kit.button(second.label, { id = second.id, grow = 1, disabled = refused }),
        kit.main_button(main, { id = "deploy", grow = 2, disabled = refused }),
      },
    },
  }
end

return frame
