openapi: 3.1.0
info:
  title: Interview Coach evaluator
  version: 1.1.0
  description: Judges the reasoning round of a coding interview. It stores nothing that it is sent, and runs no code.
  license: {name: MIT, identifier: MIT}
security: [{bearer: []}]
paths:
  /health:
    get:
      operationId: health
      summary: Whether this process is ready
      security: []
      responses:
        "200":
          description: The database answers and every platform is connected. The models may still be loading.
          content:
            application/json:
              schema:
                type: object
                required: [status]
                properties: {status: {const: ok}}
        "503":
          description: The database does not answer, a platform is not connected, or the process is stopping.
          content:
            application/json:
              schema:
                type: object
                required: [status, error]
                properties: {status: {const: unavailable}, error: {type: string}}
  /metrics:
    get:
      operationId: metrics
      summary: This process's figures for Prometheus
      description: It needs the token. A server that has none gives them only on a loopback address, and not through a proxy.
      security: [{bearer: []}, {}]
      responses:
        "200":
          description: Latency, queue depth, LLM tokens and failures.
          content: {text/plain: {schema: {type: string}}}
        "401": {$ref: "#/components/responses/Unauthorised"}
        "403": {$ref: "#/components/responses/Closed"}
  /openapi.json:
    get:
      operationId: describe
      summary: This description
      security: []
      responses:
        "200":
          description: This description, as JSON.
          content: {application/json: {schema: {type: object}}}
  /evaluate/approach:
    post:
      operationId: evaluateApproach
      summary: Grade an explanation against the accepted approach that fits it best
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ApproachRequest"}}}
      responses:
        "200":
          description: The evaluation. If the LLM fails or its daily budget is spent, the local grader gives it.
          content: {application/json: {schema: {$ref: "#/components/schemas/ApproachEvaluation"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthorised"}
        "403": {$ref: "#/components/responses/Closed"}
        "404": {$ref: "#/components/responses/NoSuchProblem"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "500": {$ref: "#/components/responses/Failed"}
        "503": {$ref: "#/components/responses/Stopping"}
  /evaluate/defence:
    post:
      operationId: evaluateDefence
      summary: Judge consistency and both follow-ups, and score the whole round
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/DefenceRequest"}}}
      responses:
        "200":
          description: The evaluation. Parts that could not be judged are left out of the score.
          content: {application/json: {schema: {$ref: "#/components/schemas/DefenceEvaluation"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthorised"}
        "403": {$ref: "#/components/responses/Closed"}
        "404": {$ref: "#/components/responses/NoSuchProblem"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "500": {$ref: "#/components/responses/Failed"}
        "503": {$ref: "#/components/responses/Stopping"}
components:
  securitySchemes:
    bearer: {type: http, scheme: bearer, description: The server's COACH_API_TOKEN.}
  responses:
    Invalid:
      description: The body is not JSON, or a field is missing, too long or impossible.
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
    Unauthorised:
      description: The token is missing or wrong.
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
    Closed:
      description: The server has no token, so the evaluator is closed.
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
    Stopping:
      description: The server is stopping.
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
    NoSuchProblem:
      description: No coding problem has that id.
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
    TooLarge:
      description: The body is over 1 MiB.
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
    Failed:
      description: A fault in the server.
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
  schemas:
    Error:
      type: object
      required: [error]
      properties:
        error: {type: string, description: The cause and the fix.}
    ApproachRequest:
      type: object
      required: [questionId, approachText]
      properties:
        questionId: {type: string, examples: [code/matching-invoices]}
        approachText: {type: string, minLength: 1, maxLength: 8000}
    DefenceRequest:
      allOf: [{$ref: "#/components/schemas/ApproachRequest"}]
      required: [finalCode, followup1Answer, followup2Answer]
      properties:
        finalCode: {type: string, minLength: 1, maxLength: 20000}
        language:
          type: string
          description: >-
            Has the server run `finalCode` on the problem's tests, which then outrank `implementationEvidence`. A
            language, a SQL dialect, or `auto` to tell it from the code.
          examples: [python, java, javascript, typescript, cpp, mysql, auto]
        implementationEvidence:
          description: >-
            The caller's test results, which are trusted: counts, a line from `coach judge`, a list of cases, or a
            bare outcome. If it is absent or not understood, the code does not count towards the score.
          examples:
            - {passed: 8, total: 10}
            - {status: passed, passed: 13, total: 13, growth: linear}
            - [{passed: true}, {passed: false}]
            - 8/10
            - true
        followup1Answer: {type: string, maxLength: 8000, description: A blank answer earns nothing.}
        followup2Answer: {type: string, maxLength: 8000, description: A blank answer earns nothing.}
        approachEvaluation:
          description: The response from /evaluate/approach, unchanged. Without it, the approach is judged again.
          oneOf: [{$ref: "#/components/schemas/ApproachEvaluation"}, {type: "null"}]
    Share: {type: [number, "null"], minimum: 0, maximum: 1, description: Null if it could not be judged.}
    Score: {type: [number, "null"], minimum: 0, maximum: 10, description: Null if no part could be judged.}
    Part: {enum: [approach, code, consistency, followup1, followup2]}
    Model: {type: string, description: "The LLM's name, if one judged this."}
    Fallback: {type: string, description: "Why a better grader was passed over, if one was."}
    Warnings: {type: array, items: {type: string}, description: What was ignored in the request.}
    Misconceptions:
      type: array
      description: The critical misconceptions that were expressed.
      items:
        type: object
        required: [claim, correction]
        properties: {claim: {type: string}, correction: {type: string}}
    Grade:
      type: object
      required: [verdict, score, grader, model, fallback, feedback, criteria]
      properties:
        verdict: {enum: [correct, partial, incorrect, unsure, ungraded]}
        score: {$ref: "#/components/schemas/Share"}
        grader: {enum: [llm, local, none]}
        model: {$ref: "#/components/schemas/Model"}
        fallback: {$ref: "#/components/schemas/Fallback"}
        feedback: {type: string, description: "An LLM's remarks as plain text, or empty."}
        criteria:
          type: array
          description: Their texts give the solution away, so hold them back until the round ends.
          items:
            type: object
            required: [text, status]
            properties:
              text: {type: string}
              status: {enum: [met, partial, missing, incorrect, null]}
    ApproachEvaluation:
      allOf: [{$ref: "#/components/schemas/Grade"}]
      required: [questionId, approachIndex, misconceptions, followupQuestions]
      properties:
        questionId: {type: string}
        approachIndex: {type: integer, minimum: 0, description: The approach that fits best; 0 is the reference's.}
        misconceptions: {$ref: "#/components/schemas/Misconceptions"}
        followupQuestions: {type: array, items: {type: string}, minItems: 2, maxItems: 2}
        warnings: {$ref: "#/components/schemas/Warnings"}
    DefenceEvaluation:
      type: object
      required: [questionId, score, uncappedScore, caps, parts, unavailable, tags, approach, code, consistency,
        followup1, followup2, misconceptions, debrief, warnings]
      properties:
        questionId: {type: string}
        score: {$ref: "#/components/schemas/Score"}
        uncappedScore: {$ref: "#/components/schemas/Score"}
        caps:
          type: array
          description: The caps that the uncapped score was above.
          items: {enum: [incorrect-approach, failing-code]}
        parts:
          type: object
          required: [approach, code, consistency, followup1, followup2]
          propertyNames: {$ref: "#/components/schemas/Part"}
          additionalProperties: {$ref: "#/components/schemas/Share"}
        unavailable: {type: array, items: {$ref: "#/components/schemas/Part"}}
        tags:
          type: array
          description: What to correct, the most pressing first.
          items:
            enum: [misconception, incorrect-approach, failing-code, edge-cases, too-slow, incomplete-approach,
              misjudged-complexity, inconsistent, weak-justification, weak-adaptation]
        approach: {$ref: "#/components/schemas/ApproachEvaluation"}
        code:
          type: [object, "null"]
          description: The evidence as it was read. Both counts are 0 for a bare outcome.
          required: [status, passed, total, growth]
          properties:
            status: {enum: [passed, failed, error, timeout, unsupported]}
            passed: {type: integer, minimum: 0}
            total: {type: integer, minimum: 0}
            growth: {enum: [sublinear, linear, quadratic, worse, null]}
        consistency:
          type: object
          required: [status, reason, grader, model, fallback]
          properties:
            status: {enum: [matched, partly-matched, contradicted, unavailable]}
            reason: {type: string}
            grader: {enum: [llm, measurement, none]}
            model: {$ref: "#/components/schemas/Model"}
            fallback: {$ref: "#/components/schemas/Fallback"}
        followup1: {$ref: "#/components/schemas/Grade"}
        followup2: {$ref: "#/components/schemas/Grade"}
        misconceptions: {$ref: "#/components/schemas/Misconceptions"}
        debrief: {type: string, description: "Markdown, for the learner."}
        warnings: {$ref: "#/components/schemas/Warnings"}
