clock:
  ratio: 10
  start: "4:00"
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]

seasons:
  spring: {temperature: 11, swing: 5, weather: {clear: 4, cloudy: 3, rain: 2, fog: 1}}
  summer: {temperature: 21, swing: 6, weather: {clear: 7, cloudy: 2, rain: 1}}
  autumn: {temperature: 9, swing: 4, weather: {clear: 2, cloudy: 4, rain: 3, fog: 1}}
  winter: {temperature: -6, swing: 3, weather: {clear: 3, cloudy: 3, snow: 3, fog: 1}}

weather:
  kinds:
    clear: {temperature: 1}
    cloudy: {}
    fog: {temperature: -1}
    rain: {temperature: -2}
    snow: {temperature: -2}

activities:
  sleep: Nights and naps
  eat: Meals and drinks
  wash: Washing and the toilet
  work: Paid work
  school: Lessons
  chores: Housework and errands
  social: Time with others
  leisure: Rest and pastimes
  danger: Running and hiding

# People set out for work in the free time before it, early enough to arrive as it begins.
schedules:
  at_leisure:
    spread: 60
    blocks:
      night: {from: "23:00", to: "7:30", activity: sleep}
      breakfast: {from: "7:30", to: "8:30", activity: eat}
      lunch: {from: "12:30", to: "13:30", activity: eat}
      supper: {from: "18:30", to: "19:30", activity: eat}

  office_hours:
    spread: 30
    blocks:
      night: {from: "22:45", to: "6:45", activity: sleep}
      breakfast: {from: "6:45", to: "7:15", activity: eat}
      day: {from: "8:30", to: "17:00", activity: work, days: &weekdays [Monday, Tuesday, Wednesday, Thursday, Friday]}
      lunch: {from: "12:15", to: "13:00", activity: eat}
      supper: {from: "18:30", to: "19:30", activity: eat}

  school_hours:
    spread: 10
    blocks:
      night: {from: "21:45", to: "7:00", activity: sleep}
      breakfast: {from: "7:00", to: "7:30", activity: eat}
      lessons: {from: "8:45", to: "15:00", activity: school, days: *weekdays}
      lunch: {from: "12:00", to: "12:45", activity: eat}
      supper: {from: "18:15", to: "19:15", activity: eat}

  early_shift:
    spread: 15
    blocks:
      night: {from: "21:30", to: "5:30", activity: sleep}
      breakfast: {from: "5:30", to: "6:00", activity: eat}
      shift: {from: "7:00", to: "14:30", activity: work, days: &six_days [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]}
      lunch: {from: "11:00", to: "11:30", activity: eat}
      supper: {from: "17:30", to: "18:30", activity: eat}

  late_shift:
    spread: 15
    blocks:
      night: {from: "23:30", to: "7:45", activity: sleep}
      breakfast: {from: "7:45", to: "8:30", activity: eat}
      lunch: {from: "11:45", to: "12:30", activity: eat}
      shift: {from: "13:30", to: "21:00", activity: work, days: *six_days}
      supper: {from: "17:30", to: "18:00", activity: eat}

  evening_shift:
    spread: 15
    blocks:
      night: {from: "0:45", to: "8:45", activity: sleep}
      breakfast: {from: "8:45", to: "9:30", activity: eat}
      lunch: {from: "13:30", to: "14:30", activity: eat}
      shift: {from: "16:00", to: "23:15", activity: work, days: [Monday, Wednesday, Thursday, Friday, Saturday, Sunday]}
      supper: {from: "19:00", to: "19:30", activity: eat}
