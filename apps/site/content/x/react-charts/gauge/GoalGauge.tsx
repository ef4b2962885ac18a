import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import {
  GaugeContainer,
  GaugeReferenceArc,
  GaugeValueArc,
  useGaugeState,
} from '@mui/x-charts/Gauge';

function Goal({ share }: { share: number }) {
  const { cx, cy, startAngle, endAngle, innerRadius, outerRadius } =
    useGaugeState();
  const degrees =
    ((startAngle + share * (endAngle - startAngle)) * 180) / Math.PI;

  return (
    <line
      y1={6 - innerRadius}
      y2={-6 - outerRadius}
      transform={`translate(${cx} ${cy}) rotate(${degrees})`}
      stroke="currentColor"
      strokeWidth={3}
    />
  );
}

export default function GoalGauge() {
  return (
    <Stack sx={{ alignItems: 'center', color: 'text.primary' }}>
      <GaugeContainer
        aria-label="Orders shipped on time, in percent"
        value={68}
        startAngle={-90}
        endAngle={90}
        width={220}
        height={130}
      >
        <GaugeReferenceArc />
        <GaugeValueArc />
        <Goal share={0.85} />
      </GaugeContainer>
      <Typography>68% on time, with a goal of 85%</Typography>
    </Stack>
  );
}
