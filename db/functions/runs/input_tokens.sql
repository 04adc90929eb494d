-- The estimate of estimateInputTokens in packages/contracts, for callers that come through SQL. A
-- test holds the two together. History is fitted by it, so a file must not count by its base64.
create or replace function runlore.input_tokens(p_input jsonb) returns integer
language sql immutable as $$
  select case when jsonb_typeof(p_input) = 'string' then ceil(octet_length(p_input #>> '{}') / 3.0)
  else (
    select
      ceil(coalesce(octet_length(string_agg(part->>'text', E'\n')), 0) / 3.0) + sum(case
        when part->>'type' = 'text' then 0
        when part ? 'data' and part->>'mediaType' ~* '^text/|^application/(.+\+)?(json|xml|yaml)\y'
          then ceil(length(part->>'data') / 4.0)
        else 1500
      end)
    from jsonb_array_elements(p_input) part
  ) end::integer
$$;
