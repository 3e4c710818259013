foreach(topic assembler bot crane pump_station)
  scraplight_python_test(bot.${topic} ${topic}_test.py)
endforeach()
