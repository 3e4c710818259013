local foe = {}

function foe.on_spawn(self)
  self.state = { rounds = 0 }
  self:every(0.1, "think", { at = self.position })
end

function foe.on_think(self)
  self.state.rounds = self.state.rounds + 1
  if not self.foe then return end
  self:go_to(self.foe.position)
  self:aim(self.foe.position)
  self:attack(0.3)
end

return foe
