<?xml version="1.0" encoding="UTF-8"?>
<level version="1" exposure="1" walk_radius="0.6">
  <static size="80 1 80" position="0 -0.5 0"/>
</level>
