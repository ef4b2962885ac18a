import { apiTitles } from './api-titles.js';
import type { TitleTable } from './title-table.js';

export const chartsTitles: TitleTable = {
  '/x/react-charts-group': ['Charts', '图表'],
  '/x/react-charts': ['Overview', '概览'],
  '/x/react-charts/quickstart': ['Quickstart', '快速上手'],
  '/x/react-charts/components-subheader': ['Components', '组件'],
  '/x/react-charts/bars-group': ['Bars', '柱状图'],
  '/x/react-charts/bars': ['Bars overview', '柱状图概览'],
  '/x/react-charts/bar-demo': ['Demos', '示例'],
  '/x/react-charts/lines-group': ['Lines', '折线图'],
  '/x/react-charts/lines': ['Lines overview', '折线图概览'],
  '/x/react-charts/line-demo': ['Lines demo', '折线图示例'],
  '/x/react-charts/areas-demo': ['Area demo', '面积图示例'],
  '/x/react-charts/pie-group': ['Pie', '饼图'],
  '/x/react-charts/pie': ['Pie overview', '饼图概览'],
  '/x/react-charts/pie-demo': ['Demo', '示例'],
  '/x/react-charts/scatter-group': ['Scatter', '散点图'],
  '/x/react-charts/scatter': ['Scatter overview', '散点图概览'],
  '/x/react-charts/scatter-demo': ['Demo', '示例'],
  '/x/react-charts/sparkline': ['Sparkline', '迷你图'],
  '/x/react-charts/gauge': ['Gauge', '仪表盘'],
  '/x/react-charts/radar': ['Radar', '雷达图'],
  '/x/react-charts/heatmap': ['Heatmap', '热力图'],
  '/x/react-charts/funnel-group': ['Funnel', '漏斗图'],
  '/x/react-charts/funnel': ['Funnel overview', '漏斗图概览'],
  '/x/react-charts/pyramid': ['Pyramid demo', '金字塔图示例'],
  '/x/react-charts/main-features-subheader': ['Main features', '主要功能'],
  '/x/react-charts/animation': ['Animation', '动画'],
  '/x/react-charts/axis': ['Axis', '坐标轴'],
  '/x/react-charts/components': ['Custom components', '自定义组件'],
  '/x/react-charts/composition': ['Composition', '组合'],
  '/x/react-charts/label': ['Label', '标签'],
  '/x/react-charts/legend': ['Legend', '图例'],
  '/x/react-charts/localization': ['Localization', '本地化'],
  '/x/react-charts/stacking': ['Stacking', '堆叠'],
  '/x/react-charts/styling': ['Styling', '样式'],
  '/x/react-charts/tooltip': ['Tooltip', '提示框'],
  '/x/react-charts/highlighting': ['Highlighting', '高亮'],
  '/x/react-charts/zoom-and-pan': ['Zoom and pan', '缩放与平移'],
  '/x/react-charts/export': ['Export', '导出'],
  '/x/react-charts/toolbar': ['Toolbar', '工具栏'],
  '/x/react-charts/resources-subheader': ['Resources', '资源'],
  '/x/api/charts-group': ['API reference', 'API 参考'],
  '/x/api/charts/interfaces-subheader': ['Interfaces', '接口'],
  '/x/react-charts/future-components-subheader': ['Future components', '规划中的组件'],
  '/x/react-charts/treemap': ['Treemap', '矩形树图'],
  '/x/react-charts/sankey': ['Sankey', '桑基图'],
  '/x/react-charts/gantt': ['Gantt', '甘特图'],
  ...apiTitles(
    '/x/api/charts',
    `
    AnimatedArea AnimatedLine AreaElement AreaPlot BarChart BarChartPro BarElement BarLabel
    BarPlot ChartContainer ChartContainerPro ChartDataProvider ChartDataProviderPro ChartsAxis
    ChartsAxisHighlight ChartsAxisTooltipContent ChartsClipPath ChartsGrid
    ChartsItemTooltipContent ChartsLegend ChartsLocalizationProvider ChartsReferenceLine
    ChartsSurface ChartsText ChartsToolbarImageExportTrigger ChartsToolbarPrintExportTrigger
    ChartsToolbarPro ChartsToolbarZoomInTrigger ChartsToolbarZoomOutTrigger ChartsTooltip
    ChartsTooltipContainer ChartsWrapper ChartsXAxis ChartsYAxis ChartZoomSlider
    ContinuousColorLegend FunnelChart FunnelPlot Gauge GaugeContainer Heatmap HeatmapPlot
    HeatmapTooltip HeatmapTooltipContent LineChart LineChartPro LineElement LineHighlightElement
    LineHighlightPlot LinePlot MarkElement MarkPlot PieArc PieArcLabel PieArcLabelPlot
    PieArcPlot PiecewiseColorLegend PieChart PieChartPro PiePlot RadarAxisHighlight RadarChart
    RadarChartPro RadarGrid RadarMetricLabels RadarSeriesArea RadarSeriesMarks RadarSeriesPlot
    Scatter ScatterChart ScatterChartPro ScatterPlot SparkLineChart Toolbar ToolbarButton
    AxisConfig BarSeries FunnelSeries HeatmapSeries LineSeries PieSeries RadarSeries
    ScatterSeries ChartImageExportOptions ChartPrintExportOptions
    `,
  ),
};
