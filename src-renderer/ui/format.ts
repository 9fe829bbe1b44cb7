export * from '@core/views/format';
