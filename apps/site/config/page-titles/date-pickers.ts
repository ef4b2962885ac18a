import { apiTitles } from './api-titles.js';
import type { TitleTable } from './title-table.js';

export const datePickersTitles: TitleTable = {
  '/x/react-date-pickers-group': ['Date and Time Pickers', '日期与时间选择器'],
  '/x/react-date-pickers': ['Overview', '概览'],
  '/x/react-date-pickers/quickstart': ['Quickstart', '快速上手'],
  '/x/react-date-pickers/base-concepts': ['Base concepts', '基本概念'],
  '/x/react-date-pickers/components-subheader': ['Components', '组件'],
  '/x/react-date-pickers/date-components-group': ['Date components', '日期组件'],
  '/x/react-date-pickers/date-picker': ['Date Picker', '日期选择器'],
  '/x/react-date-pickers/date-field': ['Date Field', '日期输入框'],
  '/x/react-date-pickers/date-calendar': ['Date Calendar', '日历'],
  '/x/react-date-pickers/time-components-group': ['Time components', '时间组件'],
  '/x/react-date-pickers/time-picker': ['Time Picker', '时间选择器'],
  '/x/react-date-pickers/time-field': ['Time Field', '时间输入框'],
  '/x/react-date-pickers/time-clock': ['Time Clock', '表盘时钟'],
  '/x/react-date-pickers/digital-clock': ['Digital Clock', '数字时钟'],
  '/x/react-date-pickers/date-time-components-group': ['Date Time components', '日期时间组件'],
  '/x/react-date-pickers/date-time-picker': ['Date Time Picker', '日期时间选择器'],
  '/x/react-date-pickers/date-time-field': ['Date Time Field', '日期时间输入框'],
  '/x/react-date-pickers/date-range-components-group': ['Date Range components', '日期范围组件'],
  '/x/react-date-pickers/date-range-picker': ['Date Range Picker', '日期范围选择器'],
  '/x/react-date-pickers/date-range-field': ['Date Range Field', '日期范围输入框'],
  '/x/react-date-pickers/date-range-calendar': ['Date Range Calendar', '日期范围日历'],
  '/x/react-date-pickers/time-range-components-group': ['Time Range components', '时间范围组件'],
  '/x/react-date-pickers/time-range-picker': ['Time Range Picker', '时间范围选择器'],
  '/x/react-date-pickers/time-range-field': ['Time Range Field', '时间范围输入框'],
  '/x/react-date-pickers/date-time-range-components-group': [
    'Date Time Range components',
    '日期时间范围组件',
  ],
  '/x/react-date-pickers/date-time-range-picker': ['Date Time Range Picker', '日期时间范围选择器'],
  '/x/react-date-pickers/date-time-range-field': ['Date Time Range Field', '日期时间范围输入框'],
  '/x/react-date-pickers/fields': ['Field components', '输入框组件'],
  '/x/react-date-pickers/main-features-subheader': ['Main features', '主要功能'],
  '/x/react-date-pickers/validation': ['Validation', '校验'],
  '/x/react-date-pickers/lifecycle': ['Components lifecycle', '组件生命周期'],
  '/x/react-date-pickers/shortcuts': ['Shortcuts', '快捷选项'],
  '/x/react-date-pickers/accessibility': ['Accessibility', '无障碍'],
  '/x/react-date-pickers/localization-subheader': ['Localization', '本地化'],
  '/x/react-date-pickers/localization': ['Translated components', '组件文案翻译'],
  '/x/react-date-pickers/adapters-locale': ['Date format and localization', '日期格式与本地化'],
  '/x/react-date-pickers/timezone': ['UTC and timezones', 'UTC 与时区'],
  '/x/react-date-pickers/calendar-systems': ['Calendar systems', '历法'],
  '/x/react-date-pickers/customization-subheader': ['Customization', '定制'],
  '/x/react-date-pickers/custom-components': ['Custom subcomponents', '自定义子组件'],
  '/x/react-date-pickers/custom-layout': ['Custom layout', '自定义布局'],
  '/x/react-date-pickers/custom-field': ['Custom field', '自定义输入框'],
  '/x/react-date-pickers/custom-opening-button': ['Custom opening button', '自定义打开按钮'],
  '/x/react-date-pickers/playground': ['Customization playground', '定制演练场'],
  '/x/react-date-pickers/resources-subheader': ['Resources', '资源'],
  '/x/api/date-pickers-group': ['API reference', 'API 参考'],
  '/x/api/date-pickers': ['Index', '索引'],
  ...apiTitles(
    '/x/api/date-pickers',
    `
    DateCalendar DateField DatePicker DatePickerToolbar DateRangeCalendar DateRangePicker
    DateRangePickerDay DateRangePickerDay2 DateRangePickerToolbar DateTimeField DateTimePicker
    DateTimePickerTabs DateTimePickerToolbar DateTimeRangePicker DateTimeRangePickerTabs
    DateTimeRangePickerToolbar DayCalendarSkeleton DesktopDatePicker DesktopDateRangePicker
    DesktopDateTimePicker DesktopDateTimeRangePicker DesktopTimePicker DesktopTimeRangePicker
    DigitalClock LocalizationProvider MobileDatePicker MobileDateRangePicker
    MobileDateTimePicker MobileDateTimeRangePicker MobileTimePicker MobileTimeRangePicker
    MonthCalendar MultiInputDateRangeField MultiInputDateTimeRangeField MultiInputTimeRangeField
    MultiSectionDigitalClock PickerDay2 PickersActionBar PickersCalendarHeader PickersDay
    PickersLayout PickersRangeCalendarHeader PickersSectionList PickersShortcuts
    PickersTextField SingleInputDateRangeField SingleInputDateTimeRangeField
    SingleInputTimeRangeField StaticDatePicker StaticDateRangePicker StaticDateTimePicker
    StaticTimePicker TimeClock TimeField TimePicker TimePickerToolbar TimeRangePicker
    TimeRangePickerTabs TimeRangePickerToolbar YearCalendar
    `,
  ),
};
