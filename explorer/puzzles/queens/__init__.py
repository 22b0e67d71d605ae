"""Place n queens on an n × n board so that no two attack each other."""
