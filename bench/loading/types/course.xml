<types version="1"><game interface="course.lua"/></types>
