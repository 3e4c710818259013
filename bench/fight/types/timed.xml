<types version="1"><game interface="timed.lua"/></types>
