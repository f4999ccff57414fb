<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="trellis.sample.lone-working" version="1"
  xmlns="http://www.imsglobal.org/xsd/imscp_v1p1"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_v1p3"
  xmlns:imsss="http://www.imsglobal.org/xsd/imsss">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>2004 4th Edition</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>Working alone on site</title>
      <item identifier="before" identifierref="before-page">
        <title>Before you set off</title>
        <imsss:sequencing IDRef="lesson">
          <imsss:objectives>
            <imsss:primaryObjective objectiveID="read">
              <imsss:mapInfo targetObjectiveID="lone-working.before" writeSatisfiedStatus="true" />
            </imsss:primaryObjective>
          </imsss:objectives>
        </imsss:sequencing>
      </item>
      <item identifier="on-site" identifierref="on-site-page">
        <title>On site</title>
        <imsss:sequencing IDRef="lesson">
          <imsss:objectives>
            <imsss:primaryObjective objectiveID="read">
              <imsss:mapInfo targetObjectiveID="lone-working.on-site" writeSatisfiedStatus="true" />
            </imsss:primaryObjective>
          </imsss:objectives>
        </imsss:sequencing>
      </item>
      <item identifier="check" identifierref="check-page">
        <title>Check what you know</title>
        <imsss:sequencing>
          <imsss:sequencingRules>
            <imsss:preConditionRule>
              <imsss:ruleConditions conditionCombination="any">
                <imsss:ruleCondition referencedObjective="before" operator="not" condition="satisfied" />
                <imsss:ruleCondition referencedObjective="before" operator="not" condition="objectiveStatusKnown" />
                <imsss:ruleCondition referencedObjective="on-site" operator="not" condition="satisfied" />
                <imsss:ruleCondition referencedObjective="on-site" operator="not" condition="objectiveStatusKnown" />
              </imsss:ruleConditions>
              <imsss:ruleAction action="disabled" />
            </imsss:preConditionRule>
          </imsss:sequencingRules>
          <imsss:objectives>
            <imsss:primaryObjective objectiveID="passed" satisfiedByMeasure="true">
              <imsss:minNormalizedMeasure>0.75</imsss:minNormalizedMeasure>
            </imsss:primaryObjective>
            <imsss:objective objectiveID="before">
              <imsss:mapInfo targetObjectiveID="lone-working.before" />
            </imsss:objective>
            <imsss:objective objectiveID="on-site">
              <imsss:mapInfo targetObjectiveID="lone-working.on-site" />
            </imsss:objective>
          </imsss:objectives>
          <imsss:deliveryControls completionSetByContent="true" objectiveSetByContent="true" />
        </imsss:sequencing>
      </item>
      <imsss:sequencing>
        <imsss:controlMode choice="true" flow="true" />
      </imsss:sequencing>
    </organization>
  </organizations>
  <resources>
    <resource identifier="before-page" type="webcontent" adlcp:scormType="sco" href="before.html">
      <file href="before.html" />
      <dependency identifierref="common" />
    </resource>
    <resource identifier="on-site-page" type="webcontent" adlcp:scormType="sco" href="on-site.html">
      <file href="on-site.html" />
      <dependency identifierref="common" />
    </resource>
    <resource identifier="check-page" type="webcontent" adlcp:scormType="sco" href="check.html">
      <file href="check.html" />
      <dependency identifierref="common" />
    </resource>
    <resource identifier="common" type="webcontent" adlcp:scormType="asset">
      <file href="course.css" />
      <file href="course.js" />
      <file href="lms.js" />
    </resource>
  </resources>
  <imsss:sequencingCollection>
    <imsss:sequencing ID="lesson">
      <imsss:rollupRules objectiveMeasureWeight="0" />
      <imsss:deliveryControls completionSetByContent="true" objectiveSetByContent="true" />
    </imsss:sequencing>
  </imsss:sequencingCollection>
</manifest>
