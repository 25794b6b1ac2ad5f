"""The public record of the US Congress as clean tables and honest forecasts."""
