<?xml version="1.0" encoding="UTF-8"?>
<settings version="1" brightness="1.1" shake="0.95" game_speed="0.95" text_size="1.2" language="en"/>
