<?xml version="1.0" encoding="UTF-8"?>
<game version="1" id="heater" title="Heater" level="kitchen"/>
